package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes three values, counting the receiver, and returns nothing. */
@FunctionalInterface
public interface VoidOriginal3<
    A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object> {
  void call(A a, B b, C c);
}
