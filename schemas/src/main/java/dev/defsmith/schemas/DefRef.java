package dev.defsmith.schemas;

import org.jspecify.annotations.Nullable;

/**
 * A reference to a def, written in XML as its id. References may form cycles, and they follow a
 * reload. Two are equal if they name the same def.
 */
public final class DefRef<T extends Def> {
  private final Class<?> type;
  private final String id;
  private final int index;
  private @Nullable T def;
  private @Nullable Preview<T> preview;

  private record Preview<T>(Thread thread, @Nullable T def) {}

  private DefRef(Class<?> type, String id, int index) {
    this.type = type;
    this.id = id;
    this.index = index;
  }

  /**
   * The def.
   *
   * @throws UnboundException in the constructor of a def class, as defs are bound in no set order
   */
  public T get() {
    Preview<T> next = preview;
    T current = next != null && next.thread.equals(Thread.currentThread()) ? next.def : def;
    if (current == null) {
      throw new UnboundException(id);
    }
    return current;
  }

  /** The def's full id. */
  public String id() {
    return id;
  }

  /**
   * A slot for arrays: the defs of one class and its subclasses are numbered from 0. A def keeps
   * its number through reloads but not between runs, so never save it.
   */
  public int index() {
    return index;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DefRef<?> ref && type == ref.type && id.equals(ref.id));
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }

  /** A reference was followed to a def that is not bound, or not yet. */
  public static final class UnboundException extends IllegalStateException {
    public UnboundException(String id) {
      super(id + " is not bound; follow a reference in check() or link(), not in a constructor");
    }
  }

  /** The right to point one reference, which the loader keeps to itself. */
  public static final class Cell<T extends Def> {
    private final DefRef<T> ref;

    public Cell(Class<?> type, String id, int index) {
      ref = new DefRef<>(type, id, index);
    }

    public DefRef<T> ref() {
      return ref;
    }

    public void point(T def) {
      ref.def = def;
    }

    /** Shows another def to this thread alone, so that a reload links while the game runs. */
    public void preview(@Nullable T def) {
      ref.preview = new Preview<>(Thread.currentThread(), def);
    }

    public void endPreview() {
      ref.preview = null;
    }
  }
}
