package dev.defsmith.patches;

/** The original of a method that takes no values and returns nothing. */
@FunctionalInterface
public interface VoidOriginal0 {
  void call();
}
