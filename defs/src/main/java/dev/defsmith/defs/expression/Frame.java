package dev.defsmith.defs.expression;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What an expression runs on: the values of its numbered variables, and the source of its rolls.
 */
public class Frame {
  private static final double[] NONE = {};

  private final @Nullable RandomGenerator random;
  private double[] numbers = NONE;

  /** A frame for expressions that roll no dice. */
  public Frame() {
    this.random = null;
  }

  public Frame(RandomGenerator random) {
    this.random = random;
  }

  /** Sets a variable by its position in {@link Variables}. */
  public final Frame set(int index, double value) {
    if (index >= numbers.length) {
      numbers = Arrays.copyOf(numbers, index + 4);
    }
    numbers[index] = value;
    return this;
  }

  /** A variable by its position; 0 if it was never set. */
  public final double get(int index) {
    return index < numbers.length ? numbers[index] : 0;
  }

  public RandomGenerator random() {
    checkState(random != null, "this expression rolls, so its Frame needs a RandomGenerator");
    return requireNonNull(random);
  }

  protected final void copyNumbers(Frame other) {
    for (int i = other.numbers.length - 1; i >= 0; i--) {
      set(i, other.numbers[i]);
    }
  }
}
