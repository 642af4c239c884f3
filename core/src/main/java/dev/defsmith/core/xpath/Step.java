package dev.defsmith.core.xpath;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a path.
 *
 * @param name the name to match, or null for any
 * @param start where the step's text starts in the expression
 * @param end where it ends
 */
record Step(Axis axis, @Nullable String name, List<Filter> filters, int start, int end) {
  enum Axis {
    CHILD,
    TEXT,
    ATTRIBUTE,
    SELF,
    /** The {@code //} before a child, text or attribute step. */
    DEEP,
    /** Any other step. Its name is its whole text, which goes to Saxon. */
    OTHER
  }

  /**
   * A predicate.
   *
   * @param forSaxon its text, if the walk cannot evaluate it
   */
  record Filter(Expr test, @Nullable String forSaxon) {
    /** Whether a node's fate can depend on which other nodes are filtered with it. */
    boolean mayCount() {
      return forSaxon != null || test instanceof Expr.Numeral || Conditions.isLast(test);
    }
  }

  boolean matches(String actual) {
    return name == null || name.equals(actual);
  }

  /** This step with only its first few predicates. */
  Step withFilters(int count) {
    return count == filters.size()
        ? this
        : new Step(axis, name, filters.subList(0, count), start, end);
  }
}
