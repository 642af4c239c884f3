package dev.defsmith.defs.clock;

/** Something that happens at a tick. A timer waits on at most one clock, and can be reused. */
public abstract class Timer {
  /** At one tick, all early timers fire before all late ones, each in the order of scheduling. */
  public enum Phase {
    EARLY,
    LATE
  }

  static final int IDLE = -1;

  /** Twice the tick, plus one if it is late. */
  long key;

  long order;
  int position = IDLE;
  boolean inHeap;

  /** Called with the clock at this timer's tick. The timer is idle again by then. */
  protected abstract void fire();

  public final boolean isScheduled() {
    return position != IDLE;
  }

  /** The tick for which it was last scheduled. */
  public final long deadline() {
    return key >> 1;
  }

  /** The phase for which it was last scheduled. */
  public final Phase phase() {
    return (key & 1) == 0 ? Phase.EARLY : Phase.LATE;
  }

  /** Ranks the timers of one clock by when they were scheduled. */
  public final long order() {
    return order;
  }
}
