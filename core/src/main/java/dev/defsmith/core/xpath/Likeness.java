package dev.defsmith.core.xpath;

import com.google.common.primitives.Ints;
import org.jspecify.annotations.Nullable;

/** The ways in which the walk and the index can compare a text with a literal. */
enum Likeness {
  EQUALS,
  STARTS_WITH,
  ENDS_WITH,
  CONTAINS;

  /** The one that a function tests for, if any. */
  static @Nullable Likeness of(String function) {
    return switch (function) {
      case "starts-with" -> STARTS_WITH;
      case "ends-with" -> ENDS_WITH;
      case "contains" -> CONTAINS;
      default -> null;
    };
  }

  boolean holds(String text, String sought, Budget budget) {
    return switch (this) {
      case EQUALS -> text.equals(sought);
      case STARTS_WITH -> text.startsWith(sought);
      case ENDS_WITH -> text.endsWith(sought);
      case CONTAINS -> {
        budget.spend(
            Ints.saturatedCast((long) text.length() * sought.length() / Operands.PRODUCT_PER_STEP));
        yield text.contains(sought);
      }
    };
  }
}
