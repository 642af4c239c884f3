package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SimulateCommandTest extends InFolder {
  @BeforeEach
  void onePassesAndOneFails() {
    write(
        "A/Scenarios/s.xml",
        """
        <Defs>
          <ScenarioDef Id="Right"><Steps><li Class="Expect" That="1 + 1" Is="2"/></Steps></ScenarioDef>
          <ScenarioDef Id="Wrong"><Steps><li Class="Expect" That="20 + 21" Is="42"/></Steps></ScenarioDef>
        </Defs>""");
  }

  @Test
  void aFailedExpectationShowsBothValuesAndItsLine() {
    assertThat(run("simulate", "$A", "--quiet")).isEqualTo(1);
    assertThat(out)
        .containsPattern("A/Scenarios/s.xml:3:\\d+: error.*(41.*42|42.*41)")
        .doesNotContain("A.Right");
    assertThat(out).endsWith("1 of 2 scenarios passed\n");
  }

  @Test
  void jsonSaysWhichPassed() {
    assertThat(run("simulate", "$A", "--format", "json")).isEqualTo(1);
    assertThat(json("scenarios/0"))
        .contains("\"mod\":\"A\"", "\"file\":\"A/Scenarios/s.xml\"", "\"passed\":true");
    assertThat(json("scenarios/1/failures/0/line")).isEqualTo("3");
  }

  @Test
  void aFilterChoosesScenariosButMustMatchOne() {
    assertThat(run("simulate", "$A", "--scenario", "right")).isZero();
    assertThat(run("simulate", "$A", "--scenario", "left")).isEqualTo(2);
  }

  @Test
  void modsWithErrorsAreNotPlayed() {
    write("A/Defs/broken.xml", "<Defs>");
    assertThat(run("simulate", "$A")).isEqualTo(1);
    assertThat(out).startsWith("No scenario was played");
    assertThat(err).contains("A/Defs/broken.xml");
  }
}
