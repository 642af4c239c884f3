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
  private long pace;

  /** The tick at which every charge is back. */
  public long rechargedAt() {
    return rechargedAt;
  }

  /** How often the gate was passed. */
  public int used() {
    return used;
  }

  /** The ticks in which a charge comes back, if a formula gave them; else 0. */
  public long pace() {
    return pace;
  }

  public void set(long rechargedAt, int used, long pace) {
    checkState(this != NONE);
    this.rechargedAt = rechargedAt;
    this.used = used;
    this.pace = pace;
  }

  void set(GateState other) {
    set(other.rechargedAt, other.used, other.pace);
  }

  void shiftTime(long ticks) {
    rechargedAt += ticks;
  }
}
