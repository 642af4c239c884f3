package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkState;

/** What one gate remembers about one user. */
public final class GateState {
  /**
   * Stands in for the state of a gate that has none, or that was never passed. It cannot be set.
   */
  public static final GateState NONE = new GateState();

  private long rechargedAt;
  private int used;

  /** The tick at which every charge is back. */
  public long rechargedAt() {
    return rechargedAt;
  }

  /** How often the gate was passed. */
  public int used() {
    return used;
  }

  public void set(long rechargedAt, int used) {
    checkState(this != NONE);
    this.rechargedAt = rechargedAt;
    this.used = used;
  }

  void shiftTime(long ticks) {
    rechargedAt += ticks;
  }
}
