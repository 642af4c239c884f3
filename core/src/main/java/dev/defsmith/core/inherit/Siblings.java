package dev.defsmith.core.inherit;

import com.google.common.collect.Lists;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.LongList;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Stretch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The children of an element while it is merged, found by name in time that does not grow. */
final class Siblings {
  private static final int FEW = 64;

  @SuppressWarnings("UnnecessaryLambda") // A stretch keeps its counts under this one instance.
  private static final Stretch.Facet SHORT_NAME = (node, marks) -> marks.accept(shortName(node));

  final List<Node> nodes;

  /** Those of a long list, which spare a search through all of it; none if many nodes change. */
  private final List<Stretch> stretches;

  private @Nullable Map<String, Integer> firstByName;
  private int indexed;

  Siblings(Element holder, int room) {
    nodes = holder.editChildren(room);
    stretches = nodes instanceof LongList ? holder.stretches() : List.of();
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

  /**
   * A map can hold one key as {@code Health} and as {@code Core.Health}, and then the later wins.
   * So an element that has just been set moves behind any other spelling of its name.
   */
  void putLastWhatIsSpelledTwice(BitSet set) {
    if (set.isEmpty() || !mayBeSpelledTwice(set)) {
      return;
    }
    Map<String, Integer> last = new HashMap<>();
    for (int i = 0; i < nodes.size(); i++) {
      last.put(shortName(i), i);
    }
    List<Node> moved = new ArrayList<>();
    for (int i = set.length() - 1; i >= 0; i = set.previousSetBit(i - 1)) {
      int later = last.getOrDefault(shortName(i), i);
      if (later > i && !set.get(later)) {
        moved.add(nodes.remove(i));
      }
    }
    nodes.addAll(Lists.reverse(moved));
  }

  private boolean mayBeSpelledTwice(BitSet set) {
    if (!stretches.isEmpty()) {
      return set.stream()
          .mapToObj(this::shortName)
          .anyMatch(
              name ->
                  stretches.stream().mapToInt(stretch -> stretch.count(SHORT_NAME, name)).sum()
                      > 1);
    }
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Element element && element.name().indexOf('.') >= 0) {
        return true;
      }
    }
    return false;
  }

  private String shortName(int place) {
    return shortName(nodes.get(place));
  }

  private static String shortName(Node node) {
    return node instanceof Element element ? Ids.shortPart(element.name()) : "";
  }

  Element get(int place) {
    return (Element) nodes.get(place);
  }
}
