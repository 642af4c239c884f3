package dev.defsmith.core.xpath;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The indexes of a document, each built when it first pays. */
final class Indexes {
  /** Bounds the memory when paths use very many different keys. */
  private static final int MAX_INDEXES = 64;

  /** Trying a path on so many defs costs less than narrowing them down further. */
  static final int FEW = 256;

  final Budget budget = new Budget();
  private final Document document;
  private final Map<Probe, Index> indexes = new LinkedHashMap<>(16, 0.75f, true);

  /** The defs that paths were tried on for want of an index, less the cost of those built since. */
  private long tried;

  Indexes(Document document) {
    this.document = document;
  }

  /**
   * The slots in which a path can match.
   *
   * @param buckets null for the whole document
   * @param size their number at most
   * @param isNarrowest whether no further index could help
   */
  record Found(@Nullable List<Index.Bucket> buckets, int size, boolean isNarrowest) {}

  Found find(Plan plan, Budget work) {
    List<Key> chosen = List.of();
    List<Index.Bucket> best = null;
    int fewest = Integer.MAX_VALUE;
    boolean isNarrowest = true;
    for (int i = 0; i < plan.options().size() && fewest > FEW; i++) {
      List<Key> keys = plan.options().get(i);
      if (!(i == 0 && plan.isFirstSure()) && !pays(keys)) {
        isNarrowest = false;
        continue;
      }
      List<Index.Bucket> buckets = buckets(keys, work);
      int size = 0;
      for (int b = 0; b < buckets.size(); b++) {
        size += buckets.get(b).size();
      }
      if (size < fewest) {
        chosen = keys;
        best = buckets;
        fewest = size;
      }
    }
    if (!Key.areExact(chosen) || fewest > FEW) {
      document.usedWhole();
    }
    return new Found(best, fewest, isNarrowest);
  }

  /** Building an index is worth about as much as trying a path on half the defs. */
  private boolean pays(List<Key> keys) {
    long cost = 0;
    for (Probe probe : Set.copyOf(Lists.transform(keys, Key::probe))) {
      cost += indexes.containsKey(probe) ? 0 : document.slots.inOrder.size() / 2;
    }
    if (cost > tried) {
      return false;
    }
    tried -= cost;
    return true;
  }

  private List<Index.Bucket> buckets(List<Key> keys, Budget work) {
    List<Index.Bucket> buckets = new ArrayList<>(keys.size());
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i) instanceof Key.Exact key) {
        buckets.add(index(key).bucket(key.value()));
      } else if (keys.get(i) instanceof Key.Passing key) {
        index(key).search(key.test(), buckets, work);
      }
    }
    return buckets;
  }

  /**
   * The present versions of the slots, in document order.
   *
   * @param most any so many of them will do
   */
  List<Version> versions(Found found, int most) {
    List<Index.Bucket> buckets = found.buckets;
    List<Slot> slots = buckets == null ? document.slots.inOrder : new ArrayList<>(buckets.size());
    for (int i = 0; buckets != null && i < buckets.size(); i++) {
      int first = slots.size();
      buckets.get(i).addSlots(slots, most);
      if (document.recording != null) {
        document.recording.read(buckets.get(i), slots, first);
      }
    }
    if (buckets != null && slots.size() > 1) {
      slots.sort(Slot.IN_ORDER);
    }
    List<Version> versions = new ArrayList<>(Math.min(most, slots.size()));
    for (int i = 0; i < slots.size() && i < most; i++) {
      if (i == 0 || slots.get(i) != slots.get(i - 1)) {
        versions.add(slots.get(i).now);
      }
    }
    tried += found.isNarrowest ? 0 : versions.size();
    return versions;
  }

  private Index index(Key key) {
    Index index = indexes.get(key.probe());
    if (index == null) {
      if (indexes.size() == MAX_INDEXES) {
        Map.Entry<Probe, Index> eldest = indexes.entrySet().iterator().next();
        eldest.getValue().dropped = true;
        indexes.remove(eldest.getKey());
      }
      index = new Index(key.probe(), document, budget);
      indexes.put(key.probe(), index);
    }
    return index;
  }

  /** Lets the indexes outlive a restart of the document. */
  void across(Runnable restart) {
    indexes.values().forEach(Index::catchUp);
    restart.run();
    indexes.values().forEach(index -> index.followOnly(document.slots.fresh));
  }
}
