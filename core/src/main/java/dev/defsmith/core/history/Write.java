package dev.defsmith.core.history;

import com.google.common.base.Ascii;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a def's author or a patch did to one value.
 *
 * @param node the text or attribute as it was left; for a removal, the operation or list item
 * @param operation the innermost operation, or null for what stands in a def's own file
 * @param holder the def in which it happened, which may be a parent of the def in question
 */
public record Write(
    Kind kind, String value, Node node, @Nullable Element operation, Element holder) {

  private static final int SUMMARY_LENGTH = 120;

  /** What was done. */
  public enum Kind {
    SET,
    /** Changed by arithmetic, which builds on the value before it. */
    CALCULATE,
    REMOVE
  }

  static Write of(Node part, @Nullable Element operation, Element holder) {
    Kind kind = part.isComputed() ? Kind.CALCULATE : Kind.SET;
    return new Write(kind, Parts.value(part), carrier(part), operation, holder);
  }

  /** The node that tells one writing of a value from another, even where both read the same. */
  public static Node carrier(Node part) {
    if (part instanceof Element element) {
      for (int i = element.childCount() - 1; i >= 0; i--) {
        if (element.child(i) instanceof Text text) {
          return text;
        }
      }
    }
    return part;
  }

  /** The id of the mod that did it. */
  public String mod() {
    return (operation != null ? operation : node).mod();
  }

  /** The value; or for an element that has parts in place of one, the start of its XML. */
  public String summary() {
    return value.isEmpty() && kind != Kind.REMOVE
        ? Ascii.truncate(Parts.content(node), SUMMARY_LENGTH, "...")
        : value;
  }

  public Origin origin() {
    return node.origin();
  }

  /** The operation's {@code Class} as written, or empty if no patch did this. */
  public String operationClass() {
    return operation == null ? "" : Objects.requireNonNullElse(operation.value("Class"), "");
  }
}
