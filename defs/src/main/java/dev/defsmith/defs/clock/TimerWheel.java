package dev.defsmith.defs.clock;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The timers of the near future, in one bucket per key. Buckets are arrays rather than linked
 * lists: adding is one store, and firing reads memory in order.
 */
final class TimerWheel {
  private static final class Bucket {
    @Nullable Timer[] timers = new Timer[8];
    int head;
    int tail;
    int live;

    void makeRoom() {
      @Nullable Timer[] from = timers;
      if (live > from.length / 2) {
        timers = new Timer[from.length * 2];
      }
      int kept = 0;
      for (int i = head; i < tail; i++) {
        Timer timer = from[i];
        if (timer != null) {
          from[i] = null;
          timer.position = kept;
          timers[kept++] = timer;
        }
      }
      head = 0;
      tail = kept;
    }
  }

  private final @Nullable Bucket[] slots;
  private final long[] occupied;
  private final Deque<Bucket> spare = new ArrayDeque<>();
  private final int mask;

  // An area effect sets many timers for one key. Finding their bucket is most of the cost of each.
  private long recentKey = -1;
  private Bucket recent = new Bucket();

  /** The size is 0, or a power of two from 64. */
  TimerWheel(int size) {
    slots = new Bucket[size];
    occupied = new long[size / 64];
    mask = size - 1;
  }

  /** How many keys, counted from the present one, it can hold. */
  int size() {
    return slots.length;
  }

  void add(Timer timer) {
    Bucket bucket = timer.key == recentKey ? recent : open(timer.key);
    if (bucket.tail == bucket.timers.length) {
      bucket.makeRoom();
    }
    timer.position = bucket.tail;
    bucket.timers[bucket.tail++] = timer;
    bucket.live++;
  }

  void remove(Timer timer) {
    Bucket bucket = timer.key == recentKey ? recent : bucket(timer.key);
    bucket.timers[timer.position] = null;
    timer.position = Timer.IDLE;
    if (--bucket.live == 0) {
      close(timer.key);
    }
  }

  void addTo(List<Timer> all) {
    for (Bucket bucket : slots) {
      for (int i = 0; bucket != null && i < bucket.tail; i++) {
        if (bucket.timers[i] != null) {
          all.add(bucket.timers[i]);
        }
      }
    }
  }

  /** The first timer of a key that has some. */
  Timer first(long key) {
    Bucket bucket = bucket(key);
    Timer timer;
    while ((timer = bucket.timers[bucket.head]) == null) {
      bucket.head++;
    }
    return timer;
  }

  /** The lowest key that has timers, given the present key; a key above the limit may be missed. */
  long firstKey(long present, long limit) {
    long last = Math.min(limit, present + slots.length - 1);
    for (long key = present; key <= last; key = (key | 63) + 1) {
      long bits = occupied[((int) key & mask) >> 6] >>> key;
      if (bits != 0) {
        return key + Long.numberOfTrailingZeros(bits);
      }
    }
    return Long.MAX_VALUE;
  }

  private Bucket bucket(long key) {
    return requireNonNull(slots[(int) key & mask]);
  }

  private Bucket open(long key) {
    int slot = (int) key & mask;
    if (slots[slot] == null) {
      slots[slot] = spare.isEmpty() ? new Bucket() : spare.pop();
      occupied[slot >> 6] |= 1L << slot;
    }
    recentKey = key;
    recent = bucket(key);
    return recent;
  }

  private void close(long key) {
    Bucket bucket = bucket(key);
    bucket.head = 0;
    bucket.tail = 0;
    spare.push(bucket);
    int slot = (int) key & mask;
    slots[slot] = null;
    occupied[slot >> 6] &= ~(1L << slot);
    recentKey = key == recentKey ? -1 : recentKey;
  }
}
