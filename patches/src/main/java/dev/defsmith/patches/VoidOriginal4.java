package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes four values, counting the receiver, and returns nothing. */
@FunctionalInterface
public interface VoidOriginal4<
    A extends @Nullable Object,
    B extends @Nullable Object,
    C extends @Nullable Object,
    D extends @Nullable Object> {
  void call(A a, B b, C c, D d);
}
