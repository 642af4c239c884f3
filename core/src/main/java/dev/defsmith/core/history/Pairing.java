package dev.defsmith.core.history;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.XmlWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds which part of an element's new version stands for which part of the old one. */
public final class Pairing {
  /** The partner of a part that is new. */
  public static final int NONE = -1;

  private final List<Node> before;
  private final List<Node> after;
  private final int[] partners;
  private final BitSet taken = new BitSet();

  /** Pairs by the surest sign first, in time that is linear in the parts. */
  public Pairing(Node holder, List<Node> before, List<Node> after) {
    this.before = before;
    this.after = after;
    this.partners = new int[after.size()];
    for (int i = 0; i < partners.length; i++) {
      boolean stays = i < before.size() && isSameOrEdited(before.get(i), after.get(i));
      partners[i] = stays ? i : NONE;
      taken.set(i, stays);
    }
    pairBy(part -> part instanceof Element e ? List.of(e.origin(), e.name()) : null, false);
    pairBy(part -> Parts.isItem(part, holder) ? null : Parts.name(part), false);
    pairBy(part -> part instanceof Element item ? XmlWriter.toXml(item) : null, false);
    pairBy(part -> part instanceof Element item ? item.value("Key") : null, false);
    pairBy(Pairing::classAndFirstField, false);
    pairBy(part -> Parts.isItem(part, holder) ? kind((Element) part) : null, true);
  }

  /** The place in the old list of the partner of a new part, or {@link #NONE}. */
  public int partner(int place) {
    return partners[place];
  }

  /** Whether a part of the old list has no partner. */
  public boolean isGone(int place) {
    return !taken.get(place);
  }

  private static boolean isSameOrEdited(Node a, Node b) {
    return a == b
        || (a instanceof Element x
            && b instanceof Element y
            && x.origin().equals(y.origin())
            && x.name().equals(y.name()));
  }

  private static String kind(Element item) {
    return item.name() + " " + item.value("Class");
  }

  /** Authors put first what tells an item from the others, such as its stat or label. */
  private static @Nullable String classAndFirstField(Node part) {
    return part instanceof Element item
            && item.childCount() > 0
            && item.child(0) instanceof Element first
        ? kind(item) + " " + first.name() + " " + Parts.value(first)
        : null;
  }

  /**
   * Pairs the remaining parts that show the same sign, in order.
   *
   * @param isWeak whether the sign counts only if both lists have it equally often
   */
  private void pairBy(Function<Node, @Nullable Object> sign, boolean isWeak) {
    int paired = taken.cardinality();
    if (paired == before.size() || paired == after.size()) {
      return;
    }
    Map<Object, List<Integer>> old = bySign(before, this::isGone, sign);
    bySign(after, i -> partners[i] == NONE, sign)
        .forEach(
            (key, places) -> {
              List<Integer> candidates = old.getOrDefault(key, List.of());
              if (!isWeak || candidates.size() == places.size()) {
                for (int i = 0; i < Math.min(candidates.size(), places.size()); i++) {
                  partners[places.get(i)] = candidates.get(i);
                  taken.set(candidates.get(i));
                }
              }
            });
  }

  private static Map<Object, List<Integer>> bySign(
      List<Node> parts, IntPredicate isFree, Function<Node, @Nullable Object> sign) {
    Map<Object, List<Integer>> places = new HashMap<>();
    for (int i = 0; i < parts.size(); i++) {
      Object key = isFree.test(i) ? sign.apply(parts.get(i)) : null;
      if (key != null) {
        places.computeIfAbsent(key, k -> new ArrayList<>(1)).add(i);
      }
    }
    return places;
  }
}
