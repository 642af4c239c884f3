package dev.defsmith.schemas.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A text that is not a value of its {@link Scalar}. The message is the fix, or empty. */
public final class BadText extends Exception {
  private final String help;
  private final @Nullable String limits;

  BadText(String help) {
    this(help, null);
  }

  private BadText(String help, @Nullable String limits) {
    super(help, null, false, false);
    this.help = help;
    this.limits = limits;
  }

  static BadText outside(String limits) {
    return new BadText("", limits);
  }

  public String help() {
    return help;
  }

  /** For a number that is too large or too small, the numbers that fit, in words. */
  public Optional<String> limits() {
    return Optional.ofNullable(limits);
  }
}
