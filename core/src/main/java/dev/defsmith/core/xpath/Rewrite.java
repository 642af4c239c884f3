package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;

/** Copies the elements on the way to each target of an edit, and shares everything else. */
final class Rewrite {
  private Rewrite() {}

  /**
   * @param siblings the nodes at {@code depth} that are or hold the targets
   * @param targets in document order
   */
  static List<Node> siblings(
      List<Node> siblings, List<Cursor> targets, int depth, Document.Edit edit) {
    List<Node> result = new ArrayList<>(siblings.size());
    int copied = 0;
    int start = 0;
    while (start < targets.size()) {
      Cursor first = targets.get(start);
      int index = first.ancestor(depth).index;
      int end = start + 1;
      while (end < targets.size() && targets.get(end).ancestor(depth).index == index) {
        end++;
      }
      while (copied < index) {
        result.add(siblings.get(copied++));
      }
      Node node = siblings.get(copied++);
      boolean isTarget = first.depth == depth;
      int inner = isTarget ? start + 1 : start;
      if (inner < end) {
        node = inside((Element) node, targets.subList(inner, end), depth + 1, edit);
      }
      if (isTarget) {
        result.addAll(edit.apply(first, node));
      } else {
        result.add(node);
      }
      start = end;
    }
    while (copied < siblings.size()) {
      result.add(siblings.get(copied++));
    }
    return result;
  }

  private static Element inside(
      Element element, List<Cursor> targets, int depth, Document.Edit edit) {
    int start = 0;
    for (; start < targets.size() && targets.get(start).ancestor(depth).index < 0; start++) {
      Cursor target = targets.get(start);
      List<? extends Node> edited = edit.apply(target, target.node());
      element =
          edited.isEmpty()
              ? element.without(((Attribute) target.node()).name())
              : element.with((Attribute) edited.get(0));
    }
    List<Cursor> below = start == 0 ? targets : targets.subList(start, targets.size());
    return below.isEmpty()
        ? element
        : element.withChildren(siblings(element.children(), below, depth, edit));
  }
}
