package dev.defsmith.core.xml;

import java.util.List;
import java.util.stream.IntStream;

/** Compares trees, whose nodes are otherwise equal only to themselves. */
public final class Trees {
  private Trees() {}

  /** Whether two nodes hold the same, wherever they were typed. */
  public static boolean haveSameContent(Node a, Node b) {
    if (a == b) {
      return true;
    } else if (!(a instanceof Element x) || !(b instanceof Element y)) {
      return a.getClass() == b.getClass() && a.text().equals(b.text());
    } else if (!x.name().equals(y.name())
        || x.attributeCount() != y.attributeCount()
        || x.childCount() != y.childCount()) {
      return false;
    } else {
      return x.attributes().stream().allMatch(ours -> ours.text().equals(y.value(ours.name())))
          && IntStream.range(0, x.childCount())
              .allMatch(i -> haveSameContent(x.child(i), y.child(i)));
    }
  }

  /** Whether two lists of nodes hold the same, and each part was typed at the same place. */
  public static boolean areInterchangeable(List<? extends Node> a, List<? extends Node> b) {
    return a.size() == b.size()
        && IntStream.range(0, a.size()).allMatch(i -> areInterchangeable(a.get(i), b.get(i)));
  }

  private static boolean areInterchangeable(Node a, Node b) {
    if (a == b) {
      return true;
    } else if (a.source != b.source || a.line != b.line || a.column != b.column) {
      return false;
    } else if (a instanceof Element x && b instanceof Element y) {
      return x.name().equals(y.name())
          && areInterchangeable(x.attributes(), y.attributes())
          && areInterchangeable(x.children(), y.children());
    } else {
      return a.getClass() == b.getClass() && a.toString().equals(b.toString());
    }
  }
}
