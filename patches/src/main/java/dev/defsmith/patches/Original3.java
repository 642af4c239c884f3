package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/**
 * The original of a method that takes three values, counting the receiver, and returns a result.
 */
@FunctionalInterface
public interface Original3<
    A extends @Nullable Object,
    B extends @Nullable Object,
    C extends @Nullable Object,
    R extends @Nullable Object> {
  R call(A a, B b, C c);
}
