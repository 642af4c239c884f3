package dev.defsmith.defs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.scenario.Simulation;
import java.util.List;

/** Plays steps on some defs, and on a stat {@code Tally} in which their rules can keep count. */
public final class TestScenario {
  private TestScenario() {}

  public static void assertPasses(String defs, String steps) {
    assertThat(failures(defs, steps)).isEmpty();
  }

  public static List<String> failures(String defs, String steps) {
    String scenario = "<ScenarioDef Id='Test'><Steps>" + steps + "</Steps></ScenarioDef>";
    return Simulation.run(TestGame.load("<StatDef Id='Tally'/>" + defs + scenario))
        .get(0)
        .failures()
        .stream()
        .map(Diagnostic::message)
        .toList();
  }
}
