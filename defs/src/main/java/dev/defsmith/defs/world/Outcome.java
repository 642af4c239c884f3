package dev.defsmith.defs.world;

/** How an effect ended. */
public enum Outcome {
  NOTHING,
  CANCELLED,
  APPLIED;

  public static Outcome of(boolean applied) {
    return applied ? APPLIED : NOTHING;
  }

  /** The outcome of two effects together: applied if either was, else cancelled if either was. */
  public Outcome and(Outcome other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
