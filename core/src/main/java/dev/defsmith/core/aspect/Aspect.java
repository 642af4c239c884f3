package dev.defsmith.core.aspect;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.defsmith.schemas.Def;
import org.jspecify.annotations.Nullable;

/**
 * A live part of an object: shared props, its own state, and nested aspects.
 *
 * @param <P> its props; read them through {@link #props()} each time, as a reload replaces them
 */
public abstract class Aspect<P extends AspectProps> extends AspectHolder {
  @Nullable AspectHolder parent;
  private P props;
  boolean innate;

  protected Aspect(P props) {
    this.props = props;
  }

  public final P props() {
    return props;
  }

  /** What holds this aspect directly, or null. */
  public final @Nullable AspectHolder parent() {
    return parent;
  }

  /** The nearest holder of a class or interface above this aspect, or null. */
  public final <T> @Nullable T ancestor(Class<T> type) {
    AspectHolder up = parent;
    while (!type.isInstance(up) && up instanceof Aspect<?> outer) {
      up = outer.parent;
    }
    return type.isInstance(up) ? type.cast(up) : null;
  }

  /** Whether its holder's props made it, as opposed to its being attached later. */
  public final boolean isInnate() {
    return innate;
  }

  /** By default an aspect keeps callbacks from the aspects nested in it. */
  @Override
  public boolean forwards(Class<?> callback) {
    return false;
  }

  /** Whether to run a callback although {@code parent} does not forward it. */
  public boolean runsCallbacksIfNested(AspectHolder parent, Class<?> callback) {
    return false;
  }

  /**
   * Whether this is an object of its own, like a carried item, which its holder's callbacks skip.
   */
  protected boolean standsAlone() {
    return false;
  }

  /** Leaves its holder, if it has one. */
  public final void detach() {
    if (parent != null) {
      parent.remove(this);
      innate = false;
      announce();
    }
  }

  /**
   * Moves to another holder with all its state.
   *
   * @throws IllegalArgumentException if it may not stand there; it then stays where it was
   */
  public final void moveTo(AspectHolder holder) {
    if (holder != parent) {
      holder.checkPlace(this);
      if (parent != null) {
        parent.remove(this);
      }
      innate = false;
      holder.add(this);
      announce();
    }
  }

  /** A new aspect from the same props and overrides, with copies of the nested ones. */
  public final Aspect<?> copy() {
    Aspect<?> copy = props.instantiate();
    for (Aspect<?> nested : direct()) {
      Aspect<?> part = nested.copy();
      part.innate = nested.innate;
      copy.add(part);
    }
    copy.copyFrom(this);
    return copy;
  }

  /** Attaches a {@link #copy} to a holder. */
  public final Aspect<?> copyTo(AspectHolder holder) {
    return holder.attach(copy());
  }

  /** Takes over what sets the original, which is of this class, apart from its props. */
  protected void copyFrom(Aspect<?> original) {}

  /**
   * Takes on other props of the same class. State and nested aspects stay.
   *
   * @throws IllegalArgumentException if they belong to another class of aspect
   */
  @SuppressWarnings("unchecked") // Props for the same aspect class are of type P.
  public final void repoint(AspectProps next) {
    checkArgument(
        next.aspectClass() == props.aspectClass(),
        "%s cannot take the props of a %s",
        this,
        next.aspectClass());
    P old = props;
    props = (P) next;
    if (parent != null) {
      parent.exclude(next.placement().excludes());
    }
    repointed(old);
  }

  /** Called after the props were replaced. */
  protected void repointed(P old) {}

  /** Replaces the innate aspects with new ones from today's props. The others stay. */
  protected final void renewParts() {
    for (Aspect<?> aspect : direct()) {
      if (aspect.innate) {
        aspect.detach();
      }
    }
    addParts();
    announce();
  }

  /** Called, parents first, when this aspect or one above it was attached, moved or detached. */
  protected void relocated() {}

  /**
   * Attaches without a check and without {@link #relocated}, for a subclass that has asked {@link
   * #accepts}, has no nested aspects, and does the rest itself.
   */
  protected final void joinQuietly(AspectHolder holder) {
    holder.add(this);
  }

  /** The reverse of {@link #joinQuietly}. */
  protected final void leaveQuietly() {
    requireNonNull(parent).remove(this);
  }

  /** Calls {@link #relocated} on this aspect and all below it. */
  protected void announce() {
    relocated();
    if (aspectCount() > 0) {
      for (Aspect<?> aspect : direct()) {
        aspect.announce();
      }
    }
  }

  final boolean isAttachedAs(AspectProps wanted) {
    return props == wanted && !innate;
  }

  final void addParts() {
    for (AspectProps part : props.parts()) {
      Aspect<?> aspect = part.create();
      aspect.innate = true;
      add(aspect);
    }
  }

  @Override
  public String toString() {
    return props instanceof Def def
        ? def.id()
        : props
            .def()
            .map(def -> getClass().getSimpleName() + " of " + def.id())
            .orElse(getClass().getSimpleName());
  }
}
