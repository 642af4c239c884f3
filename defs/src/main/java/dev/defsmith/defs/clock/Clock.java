package dev.defsmith.defs.clock;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Counts ticks, 1,000 to a time unit; the game decides whether a unit is a second or a turn. Each
 * timer fires at its own tick however time is cut into steps.
 */
public final class Clock {
  public static final long TICKS_PER_UNIT = 1000;

  /** A tick that never comes. */
  public static final long NEVER = Long.MAX_VALUE >> 2;

  private final String name;
  private final TimerWheel wheel;
  private final TimerHeap heap = new TimerHeap();
  private long now;
  private long scheduled;
  private double remainder;
  private boolean advancing;

  private Clock(String name, int wheelSize) {
    this.name = name;
    this.wheel = new TimerWheel(wheelSize);
  }

  /** A clock for very many timers: those of the next eight units cost constant time. */
  public static Clock large(String name) {
    return new Clock(name, 1 << 14);
  }

  /** A clock that takes next to no memory, for the turns of one side or unit. */
  public static Clock small(String name) {
    return new Clock(name, 0);
  }

  /** Time units as the nearest number of ticks, from 0 to {@link #NEVER}. */
  public static long ticks(double units) {
    return Math.max(0, Math.min(NEVER, Math.round(units * TICKS_PER_UNIT)));
  }

  public static double units(long ticks) {
    return (double) ticks / TICKS_PER_UNIT;
  }

  public String name() {
    return name;
  }

  public long now() {
    return now;
  }

  /** The part of a tick that {@link #pass} has been given and has not used yet. */
  public double remainder() {
    return remainder;
  }

  /** Lets time units pass, such as a frame's seconds. What is less than a tick is carried over. */
  public void pass(double units) {
    checkArgument(units >= 0 && units < units(NEVER), "time must be finite and not negative");
    double exact = remainder + units * TICKS_PER_UNIT;
    // The margin makes 144 steps of 1/144 a whole unit, in spite of rounding.
    long whole = (long) (exact + 1e-6);
    remainder = exact - (double) whole;
    advance(whole);
  }

  /** Lets ticks pass, and fires every timer that falls due, in order. */
  public void advance(long ticks) {
    checkArgument(ticks >= 0 && ticks < NEVER - now, "time must be finite and not negative");
    checkState(!advancing, "a timer cannot advance its own clock");
    long end = now + ticks;
    long limit = 2 * end + 1;
    advancing = true;
    try {
      while (true) {
        long near = wheel.firstKey(2 * now, limit);
        long far = heap.firstKey();
        if (Math.min(near, far) > limit) {
          break;
        }
        // Of two timers with one key, the one in the heap was scheduled first.
        Timer timer = far <= near ? heap.first() : wheel.first(near);
        cancel(timer);
        now = timer.deadline();
        timer.fire();
      }
      now = end;
    } finally {
      advancing = false;
    }
  }

  /** Sets an idle timer, or moves one of this clock. A tick in the past means the present one. */
  public void schedule(Timer timer, long tick, Timer.Phase phase) {
    long key = 2 * Math.max(now, Math.min(tick, NEVER)) + (phase == Timer.Phase.LATE ? 1 : 0);
    if (timer.isScheduled() && timer.key == key) {
      return;
    }
    cancel(timer);
    timer.key = key;
    timer.order = scheduled++;
    timer.inHeap = key - 2 * now >= wheel.size();
    if (timer.inHeap) {
      heap.add(timer);
    } else {
      wheel.add(timer);
    }
  }

  /** How often a timer has been set; the next one gets this as its {@link Timer#order}. */
  public long scheduled() {
    return scheduled;
  }

  /** A new list of the timers that are set, in no order. */
  public List<Timer> waiting() {
    List<Timer> all = new ArrayList<>(heap.timers);
    wheel.addTo(all);
    return all;
  }

  /** Jumps to the time of a save, and fires nothing. Timers keep the time that they have left. */
  public void resume(long tick, double unused) {
    List<Timer> all = takeAll();
    long shift = tick - now;
    now = tick;
    remainder = unused;
    all.forEach(timer -> schedule(timer, timer.deadline() + shift, timer.phase()));
  }

  /**
   * Gives timers the order that they had in a save.
   *
   * @param orders null for a timer that is to come after the saved ones
   * @param count what {@link #scheduled} was
   */
  public void reorder(Function<Timer, @Nullable Long> orders, long count) {
    List<Timer> all = takeAll();
    long next = count;
    for (Timer timer : all) {
      Long order = orders.apply(timer);
      timer.order = order == null ? next++ : order;
    }
    all.sort(Comparator.comparingLong(Timer::order));
    for (Timer timer : all) {
      scheduled = timer.order;
      schedule(timer, timer.deadline(), timer.phase());
    }
    scheduled = next;
  }

  private List<Timer> takeAll() {
    List<Timer> all = waiting();
    all.sort(Comparator.comparingLong(Timer::order));
    all.forEach(this::cancel);
    return all;
  }

  /** Stops a timer of this clock, if it is set. */
  public void cancel(Timer timer) {
    if (!timer.isScheduled()) {
      return;
    }
    if (timer.inHeap) {
      heap.remove(timer);
    } else {
      wheel.remove(timer);
    }
  }
}
