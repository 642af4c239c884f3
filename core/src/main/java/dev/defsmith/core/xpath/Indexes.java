package dev.defsmith.core.xpath;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The indexes of a document, each built when a path first needs it. */
final class Indexes {
  /** Bounds the memory when paths use very many different keys. */
  private static final int MAX_INDEXES = 64;

  final Budget budget = new Budget();

  private final Document document;
  private final Map<String, Index> indexes = new LinkedHashMap<>(16, 0.75f, true);

  Indexes(Document document) {
    this.document = document;
  }

  /**
   * The present versions of the slots in which a path can match, in document order.
   *
   * @param recording told of each look-up
   */
  List<Version> candidates(List<Key> keys, @Nullable Recording recording, Budget work) {
    List<Slot> slots = new ArrayList<>(keys.size());
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i).likeness() != Likeness.EQUALS) {
        document.usedWhole(); // any new value could match
        index(keys.get(i)).search(keys.get(i), slots, work);
        continue;
      }
      Index.Bucket bucket = index(keys.get(i)).bucket(keys.get(i).value());
      int first = slots.size();
      bucket.addSlots(slots);
      if (recording != null) {
        recording.read(bucket, slots, first);
      }
    }
    if (slots.size() > 1) {
      slots.sort((a, b) -> a.position - b.position);
    }
    List<Version> found = new ArrayList<>(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      if (i == 0 || slots.get(i) != slots.get(i - 1)) {
        found.add(slots.get(i).now);
      }
    }
    return found;
  }

  private Index index(Key key) {
    Index index = indexes.get(key.indexName());
    if (index == null) {
      if (indexes.size() == MAX_INDEXES) {
        Map.Entry<String, Index> eldest = indexes.entrySet().iterator().next();
        eldest.getValue().dropped = true;
        indexes.remove(eldest.getKey());
      }
      index = new Index(key.steps(), document, budget);
      indexes.put(key.indexName(), index);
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
