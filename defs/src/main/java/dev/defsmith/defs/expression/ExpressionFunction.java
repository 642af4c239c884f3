package dev.defsmith.defs.expression;

/**
 * A function of the language. A public class with a no-argument constructor adds one: {@code
 * EnemiesInLos} is called as {@code enemies-in-los} or {@code enemiesInLos}.
 */
public interface ExpressionFunction {
  /** Takes the arguments from the call, once at load, and returns the term that computes. */
  Term compile(Call call);

  /**
   * Whether the value can change without a change to anything that it told {@link Site#reads}.
   * Conditions that use such a function are polled, and layers that use it are not cached.
   */
  default boolean polls() {
    return true;
  }
}
