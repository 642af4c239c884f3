package dev.defsmith.defs.scenario;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.world.Action;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.Where;
import dev.defsmith.defs.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One scenario while it runs: what its steps act on, and where they report. */
public final class Play {
  private World world;
  private final ScenarioDef scenario;
  private final List<Selection> spawned = new ArrayList<>();
  private final List<Cue> cues = new ArrayList<>();
  private final List<String> trace = new ArrayList<>();
  private final Diagnostics failures = new Diagnostics();
  private @Nullable GameMap map;
  private int stepNumber;

  /** No square before this one is free, unless a mod's code has cleared one without a cue. */
  private int firstFree;

  Play(World world, ScenarioDef scenario) {
    this.world = world;
    this.scenario = scenario;
  }

  public World world() {
    return world;
  }

  public GameMap map() {
    return requireNonNull(map);
  }

  /** New arguments for a step's expressions, in which the names of all that was spawned work. */
  public EffectArgs args() {
    return args(map());
  }

  /** As {@link #args()}, with another owner than the map. */
  public EffectArgs args(Holder owner) {
    return new EffectArgs(owner).setPicks(spawned);
  }

  /** Adds a line to the trace. */
  public void say(String line) {
    trace.add(line);
  }

  /** Fails the scenario, which goes on. */
  public void fail(Diagnostic failure) {
    say("FAILED: " + failure.message());
    failures.add(failure);
  }

  /** Passes or fails one expectation. The two values are compared as the texts that are shown. */
  public void expect(String what, String expected, String actual, Origin origin) {
    if (expected.equals(actual)) {
      say("ok: " + what + " is " + actual);
    } else {
      fail(
          ScenarioCode.EXPECTATION_FAILED
              .error(origin, what + ": expected " + expected + ", actual " + actual)
              .withNote("in step " + stepNumber + " of " + scenario.id()));
    }
  }

  /** The cues since this was last called. */
  public List<Cue> takeCues() {
    List<Cue> taken = List.copyOf(cues);
    cues.clear();
    return taken;
  }

  /** The holder or cell that an expression names. */
  public Pick pick(Where where) {
    Holder holder = where.holder(args());
    return holder != null ? Pick.of(holder) : Pick.of(where.cell(args()));
  }

  /** The fault that ends a scenario whose step cannot be done. */
  public static ExpressionFault impossible(Origin origin, String message) {
    return new ExpressionFault(ScenarioCode.STEP_FAILED.error(origin, message));
  }

  private void listen() {
    world.onFault(this::fail);
    world.onCue(
        cue -> {
          cues.add(cue);
          firstFree = cue.name().equals(Cue.MOVE) || cue.name().equals(Cue.DESTROY) ? 0 : firstFree;
          say("  " + Narration.of(cue, map));
        });
  }

  /** Goes on in a restored world, with the holders that have the same ids. */
  void moveTo(World restored) {
    world = restored;
    listen();
    map = (GameMap) restored.holder(map().id()).orElseThrow();
    spawned.replaceAll(
        old -> {
          Holder holder = requireNonNull(old.holder(0));
          return restored.holder(holder.id()).map(twin -> Selection.of(Pick.of(twin))).orElse(old);
        });
  }

  void run() {
    listen();
    map = scenario.map().create(world);
    for (Action step : scenario.steps()) {
      stepNumber++;
      if (step instanceof ScenarioStep own) {
        own.run(this);
      } else {
        args().run((Effect) step);
      }
    }
  }

  void addSpawned(Holder holder) {
    spawned.add(Selection.of(Pick.of(holder)));
  }

  /** The first square that has no unit and can take a holder, or {@link Board#NOWHERE}. */
  int freeCell(Holder holder) {
    int count = map().board().cellCount();
    for (int i = 0; i < count; i++) {
      int cell = (firstFree + i) % count;
      if (map().occupant(cell) == null && map().canPlace(holder, cell)) {
        firstFree = cell;
        return cell;
      }
    }
    return Board.NOWHERE;
  }

  /** Where the running step was written, if it knows. */
  Optional<Origin> stepOrigin() {
    return stepNumber > 0 && scenario.steps().get(stepNumber - 1) instanceof Located step
        ? Optional.of(step.origin())
        : Optional.empty();
  }

  int stepNumber() {
    return stepNumber;
  }

  List<String> trace() {
    return List.copyOf(trace);
  }

  List<Diagnostic> failures() {
    return failures.list();
  }
}
