package dev.defsmith.core.xml;

import com.google.common.collect.Lists;
import java.util.List;

/**
 * How many children at each end two versions of an element share. What an edit changed lies between
 * them.
 */
public record Overlap(int front, int back) {
  public static final Overlap NONE = new Overlap(0, 0);

  /** It passes over a shared {@link Stretch} in one step. */
  public static Overlap of(Element a, Element b) {
    if (!a.hasElements() || !b.hasElements()) {
      return NONE;
    }
    int lastOfA = a.childCount() - 1;
    int lastOfB = b.childCount() - 1;
    int most = Math.min(lastOfA, lastOfB) + 1;
    int front = shared(a.stretches(), b.stretches());
    while (front < most && a.child(front) == b.child(front)) {
      front++;
    }
    int back = 0;
    if (!a.stretches().isEmpty()) {
      back =
          Math.min(
              most - front, shared(Lists.reverse(a.stretches()), Lists.reverse(b.stretches())));
    }
    while (front + back < most && a.child(lastOfA - back) == b.child(lastOfB - back)) {
      back++;
    }
    return new Overlap(front, back);
  }

  private static int shared(List<Stretch> a, List<Stretch> b) {
    int nodes = 0;
    for (int i = 0; i < Math.min(a.size(), b.size()) && a.get(i) == b.get(i); i++) {
      nodes += a.get(i).size();
    }
    return nodes;
  }
}
