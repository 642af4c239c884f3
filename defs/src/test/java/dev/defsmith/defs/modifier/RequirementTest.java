package dev.defsmith.defs.modifier;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

/** Modifiers whose {@code Requires} is unmet when they come. */
class RequirementTest {
  @Test
  void oneThatComesSuspendedGetsApplyWhenItFirstActsAndElseNoRemove() {
    assertPasses(
        """
        <ModifierDef Id="Vow" WhenUnmet="Suspend">
          <Requires>%.health lt 50</Requires>
          <Handlers>
            <li Event="Apply"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="1"/></li>
            <li Event="Remove"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="10"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Vow"/>
        <li Class="RemoveEffect" On="a" Modifier="Vow"/>
        <li Class="ApplyEffect" On="a" Modifier="Vow"/>
        <li Class="SaveAndRestore"/>
        <li Class="Expect" That="a.tally" Is="0"/>
        <li Class="DamageEffect" On="a" Amount="60"/>
        <li Class="Expect" That="a.tally" Is="1"/>
        <li Class="HealEffect" On="a" Amount="60"/>
        <li Class="DamageEffect" On="a" Amount="60"/>
        <li Class="RemoveEffect" On="a" Modifier="Vow"/>
        <li Class="Expect" That="a.tally" Is="11"/>
        """);
  }

  @Test
  void aTraitThatIsKeptActsFromWhenItIsFirstMet() {
    assertPasses(
        """
        <ModifierDef Id="Scar" WhenUnmet="Keep">
          <Requires>%.health lt 50</Requires>
          <Held><li Class="StatEffect" Stat="Tally" Add="10"/></Held>
        </ModifierDef>
        <CharaDef Id="Veteran"><Traits><li>Scar</li></Traits></CharaDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Veteran"/>
        <li Class="SaveAndRestore"/>
        <li Class="Expect" That="a.tally" Is="0"/>
        <li Class="DamageEffect" On="a" Amount="60"/>
        <li Class="Expect" That="a.tally" Is="10"/>
        <li Class="SaveAndRestore"/>
        <li Class="HealEffect" On="a" Amount="60"/>
        <li Class="Expect" That="a.tally" Is="10"/>
        """);
  }

  @Test
  void aComboPaysOnlyOnceItsRequirementHolds() {
    assertPasses(
        """
        <StatDef Id="MaxMana" Default="50"/>
        <StatDef Id="Mana" Pool="true" Min="0" Max="%.maxMana"/>
        <ModifierDef Id="Wet"/>
        <ModifierDef Id="Steam" Duration="5">
          <AutoApply If="has(Wet)"><Cost><Mana>10</Mana></Cost></AutoApply>
          <Requires>%.tally gt 0</Requires>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Wet"/>
        <li Class="Expect" That="a.mana" Is="50"/>
        <li Class="StatEffect" On="a" Stat="Tally" Set="1"/>
        <li Class="Expect" That="has(a, Steam)"/>
        <li Class="Expect" That="a.mana" Is="40"/>
        """);
  }
}
