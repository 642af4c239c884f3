package dev.defsmith.defs.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.defsmith.defs.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
  @Test
  void aFailedExpectationShowsBothValuesAndItsLineAndTheScenarioGoesOn() {
    ScenarioResult result =
        play(
            """
        <li Class="Spawn" Name="hero" Chara="Character"/>
        <li Class="DamageEffect" On="hero" Amount="30"/>
        <li Class="Expect" That="hero.health" Is="75"/>
        <li Class="Expect" That="alive(hero)"/>
        """);

    assertThat(result.trace())
        .containsExactly(
            "  hero appears at (0, 0)",
            "  hero takes 30 damage (health 70)",
            "FAILED: hero.health: expected 75, actual 70",
            "ok: alive(hero) is true");
    assertThat(result.failures())
        .singleElement()
        .asString()
        .endsWith("Defs.xml:3:1: error[expectation-failed]: hero.health: expected 75, actual 70");
    assertThat(List.of(result.name(), result.mod(), result.passed()))
        .containsExactly("Local.Story", "Local", false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          <li Class='Drink' Who='hero' What='hero'/>; expected done, actual refused as BadTarget
          <li Class='Spawn' Chara='Character' At='hero'/>; cannot be placed there
          <li Class='Use' Who='hero' Ability='Drink'/>; hero does not have Core.Drink
          <li Class='Equip' Who='hero' What='hero'/>; hero is no Item
          <li Class='Wait' Time='-1'/>; a scenario can wait from 0
          <li Class='HealEffect' On='hero' Amount='1 / (%.health - 100)'/>; division by zero in Local.Story
          <li Class='ExpectCues' Are='spawn, death'/>; expected [spawn, death], actual [spawn]
          """)
  void aStepThatGoesWrongFailsTheScenarioAtItsLine(String step, String message) {
    assertThat(play("<li Class='Spawn' Name='hero' Chara='Character'/>\n" + step).failures())
        .singleElement()
        .asString()
        .contains("Defs.xml:2:", message);
  }

  private static ScenarioResult play(String steps) {
    return Iterables.getOnlyElement(
        Simulation.run(
            TestGame.load("<ScenarioDef Id='Story'><Steps>" + steps + "</Steps></ScenarioDef>")));
  }
}
