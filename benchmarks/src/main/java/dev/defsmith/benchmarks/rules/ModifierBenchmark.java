package dev.defsmith.benchmarks.rules;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.schemas.DefRef;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The workloads that ModiBuff is measured on, in microseconds per 10,000 operations or per frame.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseG1GC", "-Xms512m"})
public class ModifierBenchmark {
  private static final int BATCH = 10_000;
  private static final int FRAMES = 240;
  private static final double FRAME = 1 / 60.0;

  /** One unit. */
  @State(Scope.Thread)
  public static class Single {
    final Game game = new Game();
    final Chara unit = game.unit();
    final DefRef<ModifierDef> hit = game.modifier("Hit");
    final DefRef<ModifierDef> stackingHit = game.modifier("StackingHit");
    final DefRef<ModifierDef> computedHit = game.modifier("ComputedHit");
  }

  /** 10,000 units with no modifier. */
  @State(Scope.Thread)
  public static class Crowd {
    final Game game = new Game();
    final Chara[] units = game.units(BATCH);
    final DefRef<ModifierDef> burn = game.modifier("Burn");
    final DefRef<ModifierDef> dot = game.modifier("Dot");

    @Setup(Level.Invocation)
    public void prepare() {
      for (Chara unit : units) {
        unit.stats().set(game.health, Game.HEALTH);
      }
    }

    final void refresh() {
      for (Chara unit : units) {
        unit.apply(dot, unit);
      }
    }
  }

  /** Each has damage over time, and all of it falls due in the next frame. */
  @State(Scope.Thread)
  public static class InPhase extends Crowd {
    @Override
    public void prepare() {
      super.prepare();
      refresh();
      game.world.clock().pass(1 - FRAME);
    }
  }

  /** Unit i began its damage over time on frame i mod 60. Others may stand by with a long buff. */
  @State(Scope.Thread)
  public static class Staggered extends Crowd {
    @Param({"10000", "100000"})
    int population;

    @Setup
    public void stagger() {
      for (Chara bystander : game.units(population - BATCH)) {
        bystander.apply(game.modifier("Buff"), null);
      }
      for (int frame = 0; frame < 60; frame++) {
        for (int i = frame; i < BATCH; i += 60) {
          units[i].apply(dot, units[i]);
        }
        game.world.clock().pass(FRAME);
      }
    }

    @Override
    public void prepare() {
      super.prepare();
      refresh();
    }
  }

  @Benchmark
  public void w1InstantDamage(Single state) {
    for (int i = 0; i < BATCH; i++) {
      state.unit.apply(state.hit, state.unit);
    }
    state.game.expectLoss(state.unit, 5 * BATCH);
  }

  /** As {@link #w1InstantDamage}, with a formula that reads a stat. */
  @Benchmark
  public void computedDamage(Single state) {
    for (int i = 0; i < BATCH; i++) {
      state.unit.apply(state.computedHit, state.unit);
    }
    state.game.expectLoss(state.unit, 5 * BATCH);
  }

  /** As {@link #computedDamage}, through a handler that lessens each hit. */
  @Benchmark
  public void handledDamage(Single state) {
    state.unit.apply(state.game.modifier("Armour"), null);
    for (int i = 0; i < BATCH; i++) {
      state.unit.apply(state.computedHit, state.unit);
    }
    state.game.expectLoss(state.unit, 4 * BATCH);
  }

  @Benchmark
  public void w2ApplyAndStack(Single state) {
    for (int i = 0; i < BATCH; i++) {
      state.unit.apply(state.stackingHit, state.unit);
    }
    state.game.expectLoss(state.unit, 10 * BATCH);
    state.unit.remove(state.stackingHit);
  }

  @Benchmark
  public void w3bAllFireInOneFrame(InPhase state) {
    state.game.world.clock().pass(FRAME);
    state.game.expectLoss(state.units[7], 2);
  }

  @Benchmark
  @OperationsPerInvocation(FRAMES)
  public void w3cStaggeredFrame(Staggered state) {
    for (int i = 0; i < FRAMES; i++) {
      state.game.world.clock().pass(FRAME);
    }
    state.game.expectLoss(state.units[7], 8);
  }

  @Benchmark
  public void w5ApplyAndRemove(Crowd state) {
    for (Chara unit : state.units) {
      unit.apply(state.burn, unit);
    }
    for (Chara unit : state.units) {
      unit.remove(state.burn);
    }
    state.game.expectLoss(state.units[7], 10);
  }
}
