package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.function.Predicate;

/** The node that a predicate is asked about. */
interface Focus {
  /** One at which every path leads to so many of the same node. */
  record Alike(Node node, int count) implements Focus {
    @Override
    public boolean any(Expr.Path path, Predicate<Node> test) {
      for (int i = 0; i < count; i++) {
        if (test.test(node)) {
          return true;
        }
      }
      return false;
    }
  }

  /** Tries the nodes that a path leads to from here, in document order, until one passes. */
  boolean any(Expr.Path path, Predicate<Node> test);

  /** Its place among the nodes that are filtered, from 1. */
  default int position() {
    return 1;
  }

  /** The number of those nodes. */
  default int last() {
    return 1;
  }
}
