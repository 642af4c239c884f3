package dev.defsmith.schemas;

/** Numbers from min to max inclusive, written {@code 0.5~2}, or {@code 1.5} for one number. */
public record FloatRange(double min, double max) {
  public FloatRange {
    if (min > max) {
      throw new IllegalArgumentException(min + " is above " + max);
    }
  }

  public boolean contains(double value) {
    return value >= min && value <= max;
  }

  @Override
  public String toString() {
    return min == max ? Double.toString(min) : min + "~" + max;
  }
}
