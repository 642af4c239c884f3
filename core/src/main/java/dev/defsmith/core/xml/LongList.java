package dev.defsmith.core.xml;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The children of an element that has very many and is edited in few places. An edit copies only
 * the {@link Stretch} that it falls in, and all versions share the others.
 */
public final class LongList extends AbstractList<Node> implements RandomAccess {
  /** A stretch is split when it has grown to twice this size. */
  private static final int STRETCH = 64;

  private static final int SHORTEST = 4 * STRETCH;

  /** Never empty. Copies share both arrays, so an edit makes new ones. */
  private Stretch[] stretches;

  /** For each stretch, the place of its first node; and then the size of the list. */
  private int[] starts;

  LongList(Node[] nodes) {
    stretches = split(nodes).toArray(Stretch[]::new);
    starts = startsOf(stretches);
  }

  LongList(LongList other) {
    stretches = other.stretches;
    starts = other.starts;
  }

  /** Whether so many edits cost less in this form than one copy of all nodes. */
  static boolean pays(int size, long edits) {
    return size > SHORTEST && edits * STRETCH < size;
  }

  /** Roughly the references that it takes to keep one more version of any list of children. */
  public static long cellsCopied(int size, long edits) {
    return pays(size, edits) ? 2L * size / STRETCH + edits * 2 * STRETCH : size;
  }

  @Override
  public int size() {
    return starts[stretches.length];
  }

  @Override
  public Node get(int place) {
    int stretch = stretchAt(Objects.checkIndex(place, size()));
    return stretches[stretch].nodes[place - starts[stretch]];
  }

  /** The place of the first element of that name, or -1. */
  public int find(String name) {
    return find(Stretch.NAME, name);
  }

  /** The place of the first node for which a facet gives that mark, or -1. */
  public int find(Stretch.Facet facet, Object mark) {
    for (int stretch = 0; stretch < stretches.length; stretch++) {
      if (stretches[stretch].count(facet, mark) > 0) {
        List<Object> marks = new ArrayList<>();
        for (int place = starts[stretch]; ; place++) {
          facet.accept(get(place), marks::add);
          if (marks.contains(mark)) {
            return place;
          }
          marks.clear();
        }
      }
    }
    return -1;
  }

  @Override
  public Node set(int place, Node node) {
    Node old = get(place);
    splice(place, 1, List.of(node));
    return old;
  }

  @Override
  public Node remove(int place) {
    Node old = get(place);
    splice(place, 1, List.of());
    return old;
  }

  @Override
  public void add(int place, Node node) {
    addAll(place, List.of(node));
  }

  @Override
  public boolean addAll(int place, Collection<? extends Node> nodes) {
    Objects.checkIndex(place, size() + 1);
    if (!nodes.isEmpty()) {
      splice(place, 0, nodes);
    }
    return !nodes.isEmpty();
  }

  List<Stretch> stretches() {
    return Collections.unmodifiableList(Arrays.asList(stretches));
  }

  Node[] flat() {
    Node[] all = new Node[size()];
    for (int i = 0; i < stretches.length; i++) {
      System.arraycopy(stretches[i].nodes, 0, all, starts[i], stretches[i].size());
    }
    return all;
  }

  private void splice(int place, int removed, Collection<? extends Node> added) {
    int at = stretchAt(place);
    List<Node> nodes = new ArrayList<>(Arrays.asList(stretches[at].nodes));
    int offset = place - starts[at];
    nodes.subList(offset, offset + removed).clear();
    nodes.addAll(offset, added);

    List<Stretch> all = new ArrayList<>(Arrays.asList(stretches));
    all.remove(at).forgetCounts();
    if (!nodes.isEmpty() || all.isEmpty()) {
      all.addAll(at, split(nodes.toArray(Element.NO_CHILDREN)));
    }
    stretches = all.toArray(Stretch[]::new);
    starts = startsOf(stretches);
  }

  private int stretchAt(int place) {
    int found = Arrays.binarySearch(starts, 0, stretches.length, place);
    return found >= 0 ? found : -found - 2;
  }

  private static List<Stretch> split(Node[] nodes) {
    List<Stretch> parts = new ArrayList<>();
    int start = 0;
    for (; nodes.length - start >= 2 * STRETCH; start += STRETCH) {
      parts.add(new Stretch(Arrays.copyOfRange(nodes, start, start + STRETCH)));
    }
    parts.add(new Stretch(Arrays.copyOfRange(nodes, start, nodes.length)));
    return parts;
  }

  private static int[] startsOf(Stretch[] stretches) {
    int[] starts = new int[stretches.length + 1];
    for (int i = 0; i < stretches.length; i++) {
      starts[i + 1] = starts[i] + stretches[i].nodes.length;
    }
    return starts;
  }
}
