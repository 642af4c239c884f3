package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.LongList;
import dev.defsmith.core.xml.Node;
import java.util.List;

/** Copies the elements on the way to each target of an edit, and shares everything else. */
final class Rewrite {
  private Rewrite() {}

  /**
   * Changes a list in place.
   *
   * @param siblings the nodes at {@code depth} that are or hold the targets
   * @param targets in document order
   */
  static void siblings(List<Node> siblings, List<Cursor> targets, int depth, Document.Edit edit) {
    // In a plain list, each change of length would move all later nodes, so its tail is put aside.
    List<Node> tail = List.of();
    int kept = siblings.size();
    if (targets.size() > 1 && !(siblings instanceof LongList)) {
      tail = List.copyOf(siblings);
      siblings.clear();
      kept = 0;
    }
    int grown = 0;
    int start = 0;
    while (start < targets.size()) {
      Cursor first = targets.get(start);
      int index = first.ancestor(depth).index;
      int end = start + 1;
      while (end < targets.size() && targets.get(end).ancestor(depth).index == index) {
        end++;
      }
      while (kept <= index) {
        siblings.add(tail.get(kept++));
      }
      Node node = siblings.get(index + grown);
      boolean isTarget = first.depth == depth;
      int inner = isTarget ? start + 1 : start;
      if (inner < end) {
        node = inside((Element) node, targets.subList(inner, end), depth + 1, edit);
      }
      grown += replace(siblings, index + grown, isTarget ? edit.apply(first, node) : List.of(node));
      start = end;
    }
    while (kept < tail.size()) {
      siblings.add(tail.get(kept++));
    }
  }

  /** Gives the change in length. */
  private static int replace(List<Node> nodes, int place, List<? extends Node> by) {
    if (by.size() == 1) {
      nodes.set(place, by.get(0));
    } else {
      nodes.remove(place);
      nodes.addAll(place, by);
    }
    return by.size() - 1;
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
    if (start == targets.size()) {
      return element;
    }
    List<Node> children = element.editChildren(targets.size());
    siblings(children, start == 0 ? targets : targets.subList(start, targets.size()), depth, edit);
    return element.withChildren(children);
  }
}
