package dev.defsmith.schemas;

import org.jspecify.annotations.Nullable;

/**
 * A reference to a def, written in XML as its id. References may form cycles, and they follow a
 * reload. Two are equal if they name the same def.
 */
public final class DefRef<T extends Def> {
  private final Cell<T> cell;
  private final Class<?> type;
  private final String id;
  private final int index;
  private @Nullable T def;
  private @Nullable View<T> view;

  private DefRef(Cell<T> cell, Class<?> type, String id, int index) {
    this.cell = cell;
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
    View<T> linking = view;
    T current = linking == null ? def : linking.read(cell);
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
   * its number through reloads, which can leave gaps, but not between runs, so never save it.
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

  /** Answers {@link #get} while a load links, so that it sees its own defs and a game the live. */
  public interface View<T extends Def> {
    @Nullable T read(Cell<T> cell);
  }

  /** The right to point one reference, which the loader keeps to itself. */
  public static class Cell<T extends Def> {
    private final DefRef<T> ref;

    @SuppressWarnings("this-escape") // The reference only stores its cell.
    public Cell(Class<?> type, String id, int index) {
      ref = new DefRef<>(this, type, id, index);
    }

    public final DefRef<T> ref() {
      return ref;
    }

    public final @Nullable T live() {
      return ref.def;
    }

    public final void point(T def) {
      ref.def = def;
    }

    public final void show(@Nullable View<T> view) {
      ref.view = view;
    }
  }
}
