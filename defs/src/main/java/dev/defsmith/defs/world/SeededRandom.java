package dev.defsmith.defs.world;

import java.util.random.RandomGenerator;

/** A SplitMix64 generator, whose whole state is one number that a save can hold. */
public final class SeededRandom implements RandomGenerator {
  private long state;

  public SeededRandom(long state) {
    this.state = state;
  }

  /** A generator made from this number goes on as this one would. */
  public long state() {
    return state;
  }

  @Override
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
