package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Origin;

/** A line of a manifest that makes the mod {@code first} load before the mod {@code then}. */
public record OrderRule(String first, String then, Cause cause, Origin origin) {
  /** What the line says. */
  public enum Cause {
    DEPENDENCY,
    LOAD_AFTER,
    LOAD_BEFORE
  }

  /** The rule as its author put it. */
  @Override
  public String toString() {
    return switch (cause) {
      case DEPENDENCY -> then + " depends on " + first;
      case LOAD_AFTER -> then + " asks to load after " + first;
      case LOAD_BEFORE -> first + " asks to load before " + then;
    };
  }
}
