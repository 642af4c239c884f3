package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes one value, counting the receiver, and returns a result. */
@FunctionalInterface
public interface Original1<A extends @Nullable Object, R extends @Nullable Object> {
  R call(A a);
}
