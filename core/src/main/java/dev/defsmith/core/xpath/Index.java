package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the slots that hold a value at one path, or ever held it. It never forgets: the walk tests
 * each candidate anyway, and a miss can so be traced to the edit that caused it.
 */
final class Index {
  private final List<Step> steps;
  private final Document document;
  private final Budget budget;
  private final Walk walk;
  private final Map<String, Bucket> buckets = new HashMap<>();

  /** The same in the order of their making, which is far quicker to go through. */
  private final List<Bucket> all = new ArrayList<>();

  private List<Version> feed;
  private int seen;

  /** Whether it has been given up, and follows the document no more. */
  boolean dropped;

  /** The slots of one value, by id. */
  final class Bucket {
    private final String value;
    private int[] ids = new int[1];
    private int size;

    private Bucket(String value) {
      this.value = value;
    }

    private void add(int id) {
      int at = size == 0 || ids[size - 1] < id ? -size - 1 : Arrays.binarySearch(ids, 0, size, id);
      if (at < 0) {
        at = -at - 1;
        ids = size < ids.length ? ids : Arrays.copyOf(ids, size * 2);
        System.arraycopy(ids, at, ids, at + 1, size++ - at);
        ids[at] = id;
      }
    }

    boolean isDropped() {
      return dropped;
    }

    /** Adds its slots that are in the document now, in no set order. */
    void addSlots(List<Slot> out) {
      catchUp();
      for (int i = 0; i < size; i++) {
        Slot slot = document.slots.byId.get(ids[i]);
        if (slot != null && slot.position != Slot.GONE) {
          out.add(slot);
        }
      }
    }
  }

  /**
   * @param steps as in a {@link Key}
   */
  Index(List<Step> steps, Document document, Budget budget) {
    this.budget = budget;
    this.steps = steps;
    this.document = document;
    this.feed = document.slots.log;
    this.walk = Walk.downward(document, budget);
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

  /** Adds the slots of every value that is like a key's. */
  void search(Key key, List<Slot> out, Budget work) {
    catchUp();
    work.spend(all.size());
    for (Bucket bucket : all) {
      if (key.likeness().holds(bucket.value, key.value(), work)) {
        bucket.addSlots(out);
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
      for (int i = 0; i < version.nodes.size(); i++) {
        if (version.nodes.get(i) instanceof Element def) {
          add(def, version.slot.id);
        }
      }
    }
  }

  private void add(Element def, int slot) {
    budget.reset();
    budget.spend(1);
    if (steps.isEmpty()) {
      bucket(def.name()).add(slot);
    } else if (!steps.get(0).matches(def.name())) {
      return;
    } else if (steps.size() == 2
        && steps.get(0).axis() == Step.Axis.CHILD
        && steps.get(1).axis() == Step.Axis.ATTRIBUTE
        && steps.get(1).name() != null) {
      String value = def.value(steps.get(1).name());
      if (value != null) {
        bucket(value).add(slot);
      }
    } else {
      List<Cursor> scope = List.of(new Cursor(document.root, def, 0, 0));
      for (Cursor holder : walk.follow(List.of(document.root), steps, scope)) {
        bucket(holder.text()).add(slot);
      }
    }
  }
}
