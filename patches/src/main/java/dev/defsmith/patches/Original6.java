package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes six values, counting the receiver, and returns a result. */
@FunctionalInterface
public interface Original6<
    A extends @Nullable Object,
    B extends @Nullable Object,
    C extends @Nullable Object,
    D extends @Nullable Object,
    E extends @Nullable Object,
    F extends @Nullable Object,
    R extends @Nullable Object> {
  R call(A a, B b, C c, D d, E e, F f);
}
