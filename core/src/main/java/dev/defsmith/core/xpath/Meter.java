package dev.defsmith.core.xpath;

import java.time.Duration;

/** What the expressions of a mod may still spend: steps, which repeat exactly, and time. */
public final class Meter {
  final Budget budget = new Budget();
  private final Duration allowance;
  private long deadline;

  /**
   * @param allowance a backstop for work that steps count badly, such as regular expressions
   */
  public Meter(Duration allowance) {
    this.allowance = allowance;
    restartClock();
  }

  /** For patches, whose outcome must not depend on the machine. */
  static Meter withoutClock() {
    return new Meter(Duration.ofNanos(Long.MAX_VALUE));
  }

  public void restartClock() {
    deadline = System.nanoTime() + allowance.toNanos();
  }

  public void refillSteps() {
    budget.reset();
  }

  public boolean isOutOfTime() {
    return System.nanoTime() - deadline >= 0;
  }

  void checkClock() {
    if (isOutOfTime()) {
      throw new XPathException(
          "this mod's rules take more than " + allowance.toSeconds() + " seconds in all",
          "remove or simplify some");
    }
  }
}
