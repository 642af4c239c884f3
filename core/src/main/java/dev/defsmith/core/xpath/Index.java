package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slots that hold a value at one path, or ever held it. It never forgets: the walk tests
 * each candidate anyway, and a miss can so be traced to the edit that caused it.
 */
final class Index {
  private final Document document;
  private final Budget budget;
  private final Probe probe;
  private final Consumer<String> file = this::file;
  private final Map<String, Bucket> buckets = new HashMap<>();

  /** The same in the order of their making, which is far quicker to go through. */
  private final List<Bucket> all = new ArrayList<>();

  private List<Version> feed;
  private int seen;

  /** The id of the slot that is being filed. */
  private int filing;

  /** Whether it has been given up, and follows the document no more. */
  boolean dropped;

  /** The slots of one value, by id. */
  final class Bucket {
    private final String value;

    /** Most values are in one slot only, whose id then needs no array. */
    private int first;

    private int @Nullable [] ids;
    private int size;

    private Bucket(String value) {
      this.value = value;
    }

    private void add(int id) {
      if (size == 0 || (ids == null && id == first)) {
        first = id;
        size = 1;
        return;
      }
      int[] all = ids == null ? new int[] {first} : ids;
      int at = all[size - 1] < id ? -size - 1 : Arrays.binarySearch(all, 0, size, id);
      if (at < 0) {
        at = -at - 1;
        all = size < all.length ? all : Arrays.copyOf(all, size * 2);
        System.arraycopy(all, at, all, at + 1, size++ - at);
        all[at] = id;
        ids = all;
      }
    }

    /** At most so many of its slots are in the document. */
    int size() {
      catchUp();
      return size;
    }

    boolean isDropped() {
      return dropped;
    }

    /** Adds its slots that are in the document now, in no set order, up to a size. */
    void addSlots(List<Slot> out, int most) {
      catchUp();
      for (int i = 0; i < size && out.size() < most; i++) {
        Slot slot = document.slots.byId.get(ids == null ? first : ids[i]);
        if (slot != null && slot.position != Slot.GONE) {
          out.add(slot);
        }
      }
    }
  }

  Index(Probe probe, Document document, Budget budget) {
    this.budget = budget;
    this.document = document;
    this.feed = document.slots.log;
    this.probe = probe;
  }

  Bucket bucket(String value) {
    Bucket bucket = buckets.get(value);
    if (bucket == null) {
      bucket = new Bucket(value);
      all.add(bucket);
      buckets.put(value, bucket);
    }
    return bucket;
  }

  /** Adds the bucket of every value that passes a test. */
  void search(Expr test, List<Bucket> out, Budget work) {
    catchUp();
    Conditions conditions = new Conditions(work, References.NONE);
    for (Bucket bucket : all) {
      if (conditions.holds(test, probe.focus(bucket.value, work))) {
        out.add(bucket);
      }
    }
  }

  /** After a restart, only the new versions are left to see. */
  void followOnly(List<Version> fresh) {
    feed = fresh;
    seen = 0;
  }

  void catchUp() {
    while (seen < feed.size()) {
      Version version = feed.get(seen++);
      Version before = version.previous;
      filing = version.slot.id;
      budget.reset();
      // The version before has been filed, so only what differs from it is left to see.
      for (int i = 0; i < version.size(); i++) {
        budget.spend(1);
        Node earlier = before != null && i < before.size() ? before.node(i) : null;
        probe.mark(version.node(i), earlier, budget, file);
      }
    }
  }

  private void file(String value) {
    bucket(value).add(filing);
  }
}
