package dev.defsmith.defs.scenario;

import static dev.defsmith.defs.TestScenario.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.clock.Timer;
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

  @Test
  void scriptedRollsReplaceThoseThatAreLeft() {
    assertPasses(
        "",
        """
        <li Class="Rolls" Values="0.5, 0.25"/>
        <li Class="Expect" That="random(2, 4)" Is="3"/>
        <li Class="Rolls" Values="0"/>
        <li Class="Expect" That="random(2, 4)" Is="2"/>
        <li Class="Expect" That="random(2, 4) != 2.5"/>
        """);
  }

  @Test
  void aTraitStartsOnceItsHolderHasItsStatsItsClockAndItsPlace() {
    assertPasses(
        """
        <CharaDef Id="Scout"><Traits><li>Alert</li></Traits></CharaDef>
        <ModifierDef Id="Alert"><Handlers>
          <li Event="Apply"><Effect Class="StatEffect" Stat="Tally" Add="%.x + %.speed + now()"/></li>
        </Handlers></ModifierDef>
        """,
        """
        <li Class="Wait" Time="300" Clock="red"/>
        <li Class="Spawn" Name="scout" Chara="Scout" At="cell(1, 0)" Clock="red"><Stats><Speed>20</Speed></Stats></li>
        <li Class="Expect" That="scout.tally" Is="321"/>
        """);
  }

  @Test
  void aSpawnTakesTheFirstFreeSquareAndItsNameHidesAnEarlierOne() {
    assertPasses(
        "",
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="Spawn" Chara="Character"/>
        <li Class="MoveEffect" On="b" To="cell(5, 5)"/>
        <li Class="Expect" That="a.x" Is="0"/>
        <li Class="Spawn" Name="a" Chara="Character"><Stats><Tally>a.x + 7</Tally></Stats></li>
        <li Class="Expect" That="a.x == 1 and a.tally == 7"/>
        """);
  }

  @Test
  void codeThatThrowsFailsItsScenarioAtTheStep() {
    Defs defs =
        TestGame.load(
            "<ScenarioDef Id='Story'><Steps>\n<li Class='Wait' Time='1'/></Steps></ScenarioDef>");
    ScenarioDef story = defs.get(ScenarioDef.class, "Local.Story");
    ScenarioStep arm =
        play ->
            play.world()
                .clock()
                .schedule(
                    new Timer() {
                      @Override
                      protected void fire() {
                        throw new NoClassDefFoundError("lib/Dice");
                      }
                    },
                    1,
                    Timer.Phase.EARLY);

    assertThat(Simulation.run(defs, story.withSteps(List.of(arm, story.steps().get(0)))).failures())
        .singleElement()
        .satisfies(
            failure -> {
              assertThat(failure.origin().line()).isEqualTo(2);
              assertThat(failure.message()).contains("step 2", "NoClassDefFoundError");
              assertThat(failure.help()).contains("Libs/");
            });
  }

  private static ScenarioResult play(String steps) {
    return Iterables.getOnlyElement(
        Simulation.run(
            TestGame.load("<ScenarioDef Id='Story'><Steps>" + steps + "</Steps></ScenarioDef>")));
  }
}
