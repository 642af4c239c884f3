package dev.defsmith.core.aspect;

/** Puts trees of aspects together as they once were. It checks no rules and calls no callbacks. */
public final class Assembly {
  private Assembly() {}

  /** A new aspect without its nested aspects. */
  public static Aspect<?> bare(AspectProps props) {
    return props.instantiate();
  }

  public static void add(AspectHolder holder, Aspect<?> aspect, boolean innate) {
    aspect.innate = innate;
    holder.add(aspect);
  }

  /** Lets an innate aspect count as attached later, so that it outlives its holder's props. */
  public static void disown(Aspect<?> aspect) {
    aspect.innate = false;
  }

  /** Tells a finished tree where it stands. */
  public static void announce(Aspect<?> root) {
    root.announce();
  }
}
