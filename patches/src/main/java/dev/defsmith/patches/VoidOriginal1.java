package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes one value, counting the receiver, and returns nothing. */
@FunctionalInterface
public interface VoidOriginal1<A extends @Nullable Object> {
  void call(A a);
}
