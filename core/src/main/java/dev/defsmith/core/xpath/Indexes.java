package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the slots that hold a key, or ever held it. An index is built when first needed and then
 * follows the document's log. It never forgets: the walk tests each candidate anyway, and a miss
 * can so be traced to the edit that caused it.
 */
final class Indexes {
  /** Bounds the memory when paths use very many different keys. */
  private static final int MAX_INDEXES = 64;

  private final Document document;
  private final Walk walk;
  private final Budget budget;
  private final Map<String, Index> indexes = new LinkedHashMap<>(16, 0.75f, true);

  private static final class Index {
    final Map<String, Slots> byValue = new HashMap<>();
    int seen;
  }

  private static final class Slots {
    int[] sorted = new int[1];
    int size;

    void add(int slot) {
      int at =
          size == 0 || sorted[size - 1] < slot
              ? -size - 1
              : Arrays.binarySearch(sorted, 0, size, slot);
      if (at < 0) {
        at = -at - 1;
        sorted = size < sorted.length ? sorted : Arrays.copyOf(sorted, size * 2);
        System.arraycopy(sorted, at, sorted, at + 1, size++ - at);
        sorted[at] = slot;
      }
    }
  }

  Indexes(Document document, Walk walk, Budget budget) {
    this.document = document;
    this.walk = walk;
    this.budget = budget;
  }

  /** The present versions of the slots in which a path can match, in document order. */
  List<Version> candidates(List<Key> keys) {
    List<Version> found = new ArrayList<>(keys.size());
    List<Version> present = document.slots();
    for (Key key : keys) {
      Slots slots = index(key).byValue.get(key.value());
      for (int i = 0; slots != null && i < slots.size && slots.sorted[i] < present.size(); i++) {
        found.add(present.get(slots.sorted[i]));
      }
    }
    if (keys.size() > 1) {
      found.sort((a, b) -> a.slot() - b.slot());
      List<Version> distinct = new ArrayList<>(found.size());
      for (Version version : found) {
        if (distinct.isEmpty() || distinct.get(distinct.size() - 1).slot() != version.slot()) {
          distinct.add(version);
        }
      }
      return distinct;
    }
    return found;
  }

  private Index index(Key key) {
    int shortest = document.takeShortestLog();
    if (shortest < Integer.MAX_VALUE) {
      indexes.values().forEach(index -> index.seen = Math.min(index.seen, shortest));
    }
    Index index = indexes.computeIfAbsent(key.indexName(), name -> new Index());
    if (indexes.size() > MAX_INDEXES) {
      indexes.remove(indexes.keySet().iterator().next());
    }
    if (index.seen < document.log.size()) {
      catchUp(index, key);
    }
    return index;
  }

  private void catchUp(Index index, Key key) {
    String type = key.steps().isEmpty() ? null : key.steps().get(0).name();
    List<Cursor> root = List.of(document.root);
    List<Cursor> defs = new ArrayList<>(1);
    for (; index.seen < document.log.size(); index.seen++) {
      Version version = document.log.get(index.seen);
      if (type != null
          && version.nodes().size() == 1
          && version.nodes().get(0) instanceof Element def
          && !def.name().equals(type)) {
        continue;
      }
      defs.clear();
      version.addCursors(document.root, defs);
      for (Cursor holder : key.steps().isEmpty() ? defs : walk.follow(root, key.steps(), defs)) {
        String value =
            key.steps().isEmpty() && holder.node() instanceof Element def
                ? def.name()
                : holder.text();
        index.byValue.computeIfAbsent(value, v -> new Slots()).add(version.slot());
      }
      // Building an index is linear, and not the fault of the path that first needs it.
      budget.reset();
    }
  }
}
