package dev.defsmith.defs.effect;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

class BuildUpTest {
  private static final String DEFS =
      """
      <StatDef Id="Heat" Pool="true" Linger="2" Decay="5"/>
      <StatDef Id="Proof"/>
      <TagDef Id="Fire" BuildUp="Heat" DamageResistance="Proof"/>
      <ModifierDef Id="Immune"><Immunities><li>Fire</li></Immunities></ModifierDef>
      <ModifierDef Id="Adaptive"><Handlers><li Event="Damaged"><Effect Class="ApplyEffect" Modifier="Immune"/></li></Handlers></ModifierDef>
      """;

  @Test
  void anImmunityThatAHitBringsAboutStopsOnlyTheNext() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Adaptive"/>
        BURN BURN
        <li Class="Expect" That="a.health == 90 and a.heat == 20"/>
        """);
  }

  @Test
  void aHitThatIsFullyResistedDoesNotMakeThePoolLinger() {
    play(
        """
        BURN
        <li Class="StatEffect" On="a" Stat="Proof" Set="1"/>
        <li Class="Wait" Time="2"/>
        BURN
        <li Class="Wait" Time="2"/>
        <li Class="Expect" That="a.heat" Is="10"/>
        """);
  }

  private static void play(String steps) {
    String burn =
        "<li Class='DamageEffect' On='a' Amount='10'><Elements><Fire>20</Fire></Elements></li>";
    assertPasses(
        DEFS, "<li Class='Spawn' Name='a' Chara='Character'/>" + steps.replace("BURN", burn));
  }
}
