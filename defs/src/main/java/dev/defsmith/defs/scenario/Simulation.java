package dev.defsmith.defs.scenario;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.world.World;
import java.util.Arrays;
import java.util.List;

/** Plays scenarios, each in a world of its own. */
public final class Simulation {
  private Simulation() {}

  /** Plays every scenario of the loaded mods, in load order. */
  public static List<ScenarioResult> run(Defs defs) {
    return defs.all(ScenarioDef.class).stream().map(scenario -> run(defs, scenario)).toList();
  }

  public static ScenarioResult run(Defs defs, ScenarioDef scenario) {
    Origin origin = defs.origin(scenario);
    Play play = new Play(new World(defs, scenario.seed()), scenario);
    try {
      play.run();
    } catch (ExpressionFault fault) {
      play.fail(fault.diagnostic());
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // A mod's code threw. That is a fault of the content, and the other scenarios still run.
      String step = "step " + play.stepNumber() + " of " + scenario.id();
      play.fail(thrown(step, play.stepOrigin().orElse(origin), e));
    }
    String id = scenario.id();
    return new ScenarioResult(
        id, id.substring(0, id.lastIndexOf('.')), origin, play.trace(), play.failures());
  }

  private static Diagnostic thrown(String step, Origin origin, Throwable e) {
    Diagnostic failure = ScenarioCode.STEP_FAILED.error(origin, step + " threw " + e);
    if (e instanceof NoClassDefFoundError) {
      failure = failure.withHelp("if a library has that class, put its JAR in the mod's Libs/");
    }
    for (Throwable blame : e.getSuppressed()) {
      failure = failure.withNote(String.valueOf(blame.getMessage()));
    }
    // Only the JDK's frames are in modules.
    return Arrays.stream(e.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .findFirst()
        .map(frame -> "thrown at " + frame)
        .map(failure::withNote)
        .orElse(failure);
  }
}
