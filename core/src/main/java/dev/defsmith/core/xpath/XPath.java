package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parsed path of a patch. It is immutable, and tied to no document. */
public final class XPath {
  private static final int MAX_LENGTH = 1_000_000;

  private final String text;
  private final @Nullable String alwaysTrue;
  final Expr expr;
  final List<String> forSaxon;

  /** That of a plain path, made while parsing since that runs on all cores. */
  final @Nullable Plan plan;

  private XPath(String text, Parser parser) {
    this.text = text;
    this.expr = parser.parse();
    this.alwaysTrue = parser.alwaysTrue;
    this.forSaxon = List.copyOf(parser.forSaxon);
    requireNodes(expr);
    this.plan =
        expr instanceof Expr.Path path && path.start() == null ? Plan.of(path.steps()) : null;
  }

  /**
   * @throws XPathException if it is not XPath 1.0 that selects nodes
   */
  public static XPath parse(String text, Dialect dialect) {
    if (text.length() > MAX_LENGTH) {
      throw new XPathException(
          "it is longer than " + MAX_LENGTH + " characters", "split the operation");
    }
    return new XPath(text, new Parser(text, dialect));
  }

  private static void requireNodes(Expr expr) {
    if (expr instanceof Expr.Union union) {
      union.operands().forEach(XPath::requireNodes);
    } else if (!(expr instanceof Expr.Path path)) {
      throw new XPathException(
          "it gives a value, not nodes", "put conditions in [ ], and join whole paths with |");
    } else if (path.start() != null) {
      requireNodes(path.start().inner());
    }
  }

  /** The {@code b} of {@code [name="a" or "b"]}, which makes the condition always true. */
  public @Nullable String alwaysTrueText() {
    return alwaysTrue;
  }

  @Override
  public String toString() {
    return text;
  }
}
