package dev.defsmith.defs.scenario;

import dev.defsmith.defs.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;

/** Gives the rolls that a scenario has set, and then those of the world's own generator. */
record ScriptedRandom(Deque<Double> script, RandomGenerator afterwards) implements RandomGenerator {
  /** Sets the next rolls of a world, in place of any that are left. */
  static void install(World world, List<Double> rolls) {
    RandomGenerator own =
        world.random() instanceof ScriptedRandom last ? last.afterwards : world.random();
    world.setRandom(new ScriptedRandom(new ArrayDeque<>(rolls), own));
  }

  @Override
  public double nextDouble() {
    return script.isEmpty() ? afterwards.nextDouble() : script.remove();
  }

  @Override
  public long nextLong() {
    return afterwards.nextLong();
  }
}
