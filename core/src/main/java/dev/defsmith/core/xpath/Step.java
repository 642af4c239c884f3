package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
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
    PARENT,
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
    boolean mayCount() {
      return Plain.mayCount(test);
    }
  }

  static final Step ANY_CHILD = of(Axis.CHILD, null);

  /** A step that stands in no expression. */
  static Step of(Axis axis, @Nullable String name) {
    return new Step(axis, name, List.of(), 0, 0);
  }

  /** Whether it can lead above or beside the node that it starts from. */
  boolean canLeave() {
    return axis == Axis.PARENT || axis == Axis.OTHER;
  }

  /** Whether this child or text step takes a node, predicates aside. */
  boolean fits(Node child) {
    return child instanceof Element element
        ? axis == Axis.CHILD && matches(element.name())
        : axis == Axis.TEXT && child instanceof Text;
  }

  boolean fitsSelf(Node node) {
    return name == null || (node instanceof Element element && matches(element.name()));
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
