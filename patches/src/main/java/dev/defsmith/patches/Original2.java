package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes two values, counting the receiver, and returns a result. */
@FunctionalInterface
public interface Original2<
    A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object> {
  R call(A a, B b);
}
