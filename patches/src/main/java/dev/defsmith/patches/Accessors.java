package dev.defsmith.patches;

import dev.defsmith.patches.weave.AccessorClass;

/** Gives the instances of {@link Accessor} interfaces. It needs no instrumentation. */
public final class Accessors {
  private static final ClassValue<Object> INSTANCES =
      new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> accessor) {
          if (!accessor.isInterface() || !accessor.isAnnotationPresent(Accessor.class)) {
            throw new IllegalArgumentException(accessor + " is not an @Accessor interface");
          }
          return AccessorClass.instantiate(accessor);
        }
      };

  private Accessors() {}

  /**
   * The one instance of an accessor. Keep it in a static final field, so that calls are inlined.
   *
   * @throws IllegalArgumentException if the interface does not fit its target, which checking the
   *     mod reports beforehand
   */
  public static <T> T of(Class<T> accessor) {
    return accessor.cast(INSTANCES.get(accessor));
  }
}
