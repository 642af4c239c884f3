package dev.defsmith.core.inherit;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.LongList;
import dev.defsmith.core.xml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The children of an element while it is merged, found by name in time that does not grow. */
final class Siblings {
  private static final int FEW = 64;

  final List<Node> nodes;
  private @Nullable Map<String, Integer> firstByName;
  private int indexed;

  Siblings(Element holder, int room) {
    nodes = holder.editChildren(room);
  }

  /** The place of the first element of that name, or -1. */
  int find(String name) {
    if (nodes instanceof LongList list) {
      return list.find(name);
    } else if (nodes.size() <= FEW) {
      int hash = name.hashCode();
      for (int i = 0; i < nodes.size(); i++) {
        if (nodes.get(i) instanceof Element element
            && element.name().hashCode() == hash
            && element.name().equals(name)) {
          return i;
        }
      }
      return -1;
    }
    Map<String, Integer> places = firstByName == null ? new HashMap<>() : firstByName;
    for (firstByName = places; indexed < nodes.size(); indexed++) {
      if (nodes.get(indexed) instanceof Element element) {
        places.putIfAbsent(element.name(), indexed);
      }
    }
    return places.getOrDefault(name, -1);
  }

  Element get(int place) {
    return (Element) nodes.get(place);
  }
}
