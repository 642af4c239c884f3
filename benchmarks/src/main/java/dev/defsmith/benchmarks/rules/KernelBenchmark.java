package dev.defsmith.benchmarks.rules;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Single operations, in nanoseconds. With {@code -prof gc}, each shows 0 B. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 12, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseG1GC", "-Xms512m"})
public class KernelBenchmark {
  private final Game game = new Game();
  private final Chara unit = game.unit();
  private final Chara other = game.unit();
  private final EffectArgs args = new EffectArgs(unit);
  private final DefRef<StatDef> mobility = game.ref(StatDef.class, "Mobility");
  private final DefRef<StatDef> regeneration = game.ref(StatDef.class, "Regeneration");
  private final DefRef<StatDef> heat = game.ref(StatDef.class, "Heat");
  private final DefRef<EventDef> shout = game.ref(EventDef.class, "Shout");
  private final DefRef<ModifierDef> buff = game.modifier("Buff");
  private final DefRef<ModifierDef> gas = game.modifier("Gas");
  private final List<Formula> formulas = new ArrayList<>();

  @Setup
  public void prepare() {
    unit.apply(buff, null);
    unit.apply(game.modifier("Listening"), null);
    buff.get().held().forEach(held -> held.describe((stat, formula) -> formulas.add(formula)));
  }

  @Benchmark
  public double readStat() {
    return unit.stat(mobility);
  }

  /** Its layer reads other stats, so it is computed on each read. */
  @Benchmark
  public double readDerivedStat() {
    return unit.stat(regeneration);
  }

  /** {@code 0.2 * (1 - %.health / %.maxHealth)}. */
  @Benchmark
  public double evaluateExpression() {
    return formulas.get(1).number(args);
  }

  /** One handler with a condition and a formula. */
  @Benchmark
  public boolean raiseEvent() {
    return unit.raise(shout, other);
  }

  /** Two layers come and go, and one of the stats is read. */
  @Benchmark
  public double holdAndRelease() {
    other.apply(buff, null);
    double value = other.stat(mobility);
    other.remove(buff);
    return value;
  }

  /** Gas and heat are added, and the explosion takes both away. */
  @Benchmark
  public void triggerCombo() {
    other.apply(gas, null);
    other.stats().add(heat, 10);
    game.expectLoss(other, 100);
  }
}
