package dev.defsmith.defs.expression;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Comparing, rounding and printing that overlook the last bits, so that 0.1 + 0.2 is 0.3. */
public final class Numbers {
  /** The largest difference that is overlooked. */
  public static final double MARGIN = 1e-9;

  private Numbers() {}

  public static int compare(double a, double b) {
    return a - b > MARGIN ? 1 : b - a > MARGIN ? -1 : 0;
  }

  public static double floor(double value) {
    return Math.floor(value + MARGIN);
  }

  public static double ceil(double value) {
    return -floor(-value) + 0.0;
  }

  public static double round(double value) {
    return floor(value + 0.5);
  }

  /** Without an exponent or trailing zeros: {@code 165}, {@code 0.15}. */
  public static String format(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .setScale(9, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : Double.toString(value);
  }
}
