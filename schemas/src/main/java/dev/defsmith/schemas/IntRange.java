package dev.defsmith.schemas;

/** Whole numbers from min to max inclusive, written {@code 2~5}, or {@code 3} for one number. */
public record IntRange(int min, int max) {
  public IntRange {
    if (min > max) {
      throw new IllegalArgumentException(min + " is above " + max);
    }
  }

  public boolean contains(int value) {
    return value >= min && value <= max;
  }

  @Override
  public String toString() {
    return min == max ? Integer.toString(min) : min + "~" + max;
  }
}
