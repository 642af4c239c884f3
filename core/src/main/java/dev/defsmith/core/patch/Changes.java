package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Trees;
import dev.defsmith.core.xpath.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The edits of one load so far. */
final class Changes {
  final List<Change> all = new ArrayList<>();

  /** What the present operation did in the last load, by the node that it matched. */
  private Map<Node, Change> expected = Map.of();

  void expect(List<Change> earlier) {
    expected = earlier.isEmpty() ? Map.of() : new HashMap<>();
    for (Change change : earlier) {
      expected.put(change.target().node(), change);
    }
  }

  /**
   * Records an edit, and gives the nodes to write. Those are the very ones that the last load made,
   * if they are as good, since history goes by identity.
   */
  List<? extends Node> add(Element operation, Cursor target, List<? extends Node> result) {
    Change known = expected.get(target.node());
    if (known != null && Trees.areInterchangeable(known.result(), result)) {
      result = known.result();
    }
    all.add(new Change(operation, target, result));
    return result;
  }

  void repeat(List<Change> earlier) {
    for (int i = 0; i < earlier.size(); i++) {
      all.add(earlier.get(i));
    }
  }

  int size() {
    return all.size();
  }

  List<Change> since(int size) {
    return List.copyOf(all.subList(size, all.size()));
  }

  void undoTo(int size) {
    all.subList(size, all.size()).clear();
  }
}
