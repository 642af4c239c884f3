package dev.defsmith.patches;

import org.jspecify.annotations.Nullable;

/** The original of a method that takes no values and returns a result. */
@FunctionalInterface
public interface Original0<R extends @Nullable Object> {
  R call();
}
