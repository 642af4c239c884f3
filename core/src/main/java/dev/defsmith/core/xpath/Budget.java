package dev.defsmith.core.xpath;

/** Bounds the work of one expression, since Saxon cannot be interrupted. */
final class Budget {
  private static final long STEPS = 50_000_000;

  private final long limit;
  private long left;
  private long spent;

  Budget() {
    this(STEPS);
  }

  Budget(long limit) {
    this.limit = limit;
    this.left = limit;
  }

  void reset() {
    left = limit;
  }

  void spend(int steps) {
    left -= steps;
    spent += Math.min(steps, limit);
    if (left < 0) {
      throw new XPathException(
          "it visits more than " + limit + " nodes or values",
          "pick the def by its id first, and avoid searching the whole document inside [ ]");
    }
  }

  boolean isExhausted() {
    return left < 0;
  }

  /** The steps since the last call, across resets. */
  long takeSpent() {
    long steps = spent;
    spent = 0;
    return steps;
  }

  /** Charges for reading a string value. */
  String read(String text) {
    spend(1 + text.length() / 8);
    return text;
  }
}
