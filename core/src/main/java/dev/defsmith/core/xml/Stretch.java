package dev.defsmith.core.xml;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Some neighbours in a {@link LongList}. It is immutable and outlives most edits of its list, so
 * what a search has learnt of it serves the next one.
 */
public final class Stretch {
  /** Something that nodes are sought by. Equal facets give the same marks. */
  public interface Facet extends BiConsumer<Node, Consumer<Object>> {}

  /** The names of elements. */
  public static final Facet NAME =
      (node, marks) -> {
        if (node instanceof Element element) {
          marks.accept(element.name());
        }
      };

  private static final int MAX_FACETS = 16;

  final Node[] nodes;
  private volatile @Nullable Map<Facet, Multiset<Object>> counts;

  Stretch(Node[] nodes) {
    this.nodes = nodes;
  }

  public List<Node> nodes() {
    return Collections.unmodifiableList(Arrays.asList(nodes));
  }

  public int size() {
    return nodes.length;
  }

  /** How often a facet gives that mark for these nodes. */
  public int count(Facet facet, Object mark) {
    Map<Facet, Multiset<Object>> known = counts;
    if (known == null || known.size() > MAX_FACETS) {
      known = new ConcurrentHashMap<>(2);
      counts = known;
    }
    Multiset<Object> marks = known.get(facet);
    if (marks == null) {
      marks = HashMultiset.create();
      for (Node node : nodes) {
        facet.accept(node, marks::add);
      }
      known.put(facet, marks);
    }
    return marks.count(mark);
  }

  /** Old versions of a list are kept for its history, but hardly searched again. */
  void forgetCounts() {
    counts = null;
  }
}
