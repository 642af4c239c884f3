package dev.defsmith.benchmarks.rules;

import static com.google.common.base.Preconditions.checkState;

import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.SeededRandom;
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

/** A map of 200 by 200 with 10,000 units of two teams and 2,000 walls, in microseconds. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseG1GC", "-Xms512m"})
public class MapBenchmark {
  private final Game game = new Game();
  private final SquareGrid grid = new SquareGrid(200, 200);
  private final GameMap map = game.world.createMap(grid);
  private final Chara mage = game.world.create(game.ref(CharaDef.class, "Mage").get());
  private final Ability warp = ability("Warp");
  private final Ability fireball = ability("Fireball");
  private final Ability breath = ability("Breath");
  private final Ability beam = ability("Beam");
  private final Ability meteor = ability("Meteor");
  private final Ability snipe = ability("Snipe");
  private final Ability survey = ability("Survey");
  private final Pick aim = Pick.of(grid.cellAt(101, 100));

  @Setup
  public void populate() {
    SeededRandom random = new SeededRandom(1);
    mage.setTeam("even");
    map.place(mage, grid.cellAt(100, 100));
    for (int i = 0; i < 2000; i++) {
      grid.setTerrain(random.nextInt(grid.cellCount()), SquareGrid.Terrain.WALL);
    }
    Chara[] units = game.units(10_000);
    for (int i = 0; i < units.length; i++) {
      units[i].setTeam(i % 2 == 0 ? "even" : "odd");
      do {
        map.place(units[i], random.nextInt(grid.cellCount()));
      } while (units[i].map() == null);
      if (i < 1000) {
        units[i].apply(game.modifier("Banner"), null);
      }
    }
    checkState(
        !warp.legalUses().isEmpty()
            && !meteor.legalUses().isEmpty()
            && !snipe.legalUses().isEmpty()
            && beam.use(aim).outcome() == Outcome.APPLIED
            && survey.use().outcome() == Outcome.APPLIED
            && fireball.use(aim).outcome() == Outcome.APPLIED
            && breath.use(aim).outcome() == Outcome.APPLIED);
  }

  /** 1,000 auras of radius 5 pulse once, and each refreshes a buff on some seven allies. */
  @Benchmark
  public void pulseAuras() {
    game.world.clock().pass(1);
  }

  /** The candidates and highlights of a range of 15, with line of sight. */
  @Benchmark
  public Object showStep() {
    return fireball.begin().step();
  }

  @Benchmark
  public Object useBall() {
    return fireball.use(aim);
  }

  @Benchmark
  public Object useCone() {
    return breath.use(aim);
  }

  /** A line of 50, with line of sight. */
  @Benchmark
  public Object useLine() {
    return beam.use(aim);
  }

  /** Lifts the fog from all that is in sight within 30. */
  @Benchmark
  public Object liftFog() {
    grid.hide(mage.team());
    return survey.use();
  }

  /** As {@link #showStep}, with a range of 100. */
  @Benchmark
  public Object showFarStep() {
    return meteor.begin().step();
  }

  /** Every enemy in sight within 100. */
  @Benchmark
  public Object listSnipes() {
    return snipe.legalUses();
  }

  /** Every ally within 2, with every free square within 15. */
  @Benchmark
  public Object listWarps() {
    return warp.legalUses();
  }

  @Benchmark
  public Object listFireballs() {
    return fireball.legalUses();
  }

  private Ability ability(String name) {
    return mage.ability(game.ref(AbilityDef.class, name).get()).orElseThrow();
  }
}
