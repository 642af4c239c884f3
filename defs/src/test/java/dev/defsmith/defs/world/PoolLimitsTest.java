package dev.defsmith.defs.world;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

/** Pools whose maximum moves. */
class PoolLimitsTest {
  @Test
  void aLossComesOffWhatAFallenMaximumHasLeft() {
    assertPasses(
        """
        <StatDef Id="MaxMana" Default="50"/>
        <StatDef Id="Mana" Pool="true" Min="0" Max="%.maxMana"/>
        <ModifierDef Id="Curse">
          <Held>
            <li Class="StatEffect" Stat="MaxHealth" Mul="0.5"/>
            <li Class="StatEffect" Stat="MaxMana" Mul="0.5"/>
          </Held>
          <Handlers>
            <li Event="Apply"><Effect Class="DamageEffect" Amount="30"/></li>
            <li Event="Apply"><Effect Class="StatEffect" Stat="Mana" Sub="10"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="DamageEffect" On="a" Amount="1"/>
        <li Class="ApplyEffect" On="a" Modifier="Curse"/>
        <li Class="Expect" That="a.health" Is="20"/>
        <li Class="Expect" That="a.mana" Is="15"/>
        """);
  }

  @Test
  void aMaximumThatFallsAndRisesInOneActionCostsNothing() {
    assertPasses(
        """
        <ModifierDef Id="Mail">
          <Held><li Class="StatEffect" Stat="MaxHealth" Add="50"/></Held>
        </ModifierDef>
        <ModifierDef Id="Plate">
          <Held><li Class="StatEffect" Stat="MaxHealth" Add="60"/></Held>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Mail"/>
        <li Class="HealEffect" On="a" Amount="50"/>
        <li Class="Do" By="a" On="a">
          <Effect Class="CompositeEffect">
            <li Class="RemoveEffect" Modifier="Mail"/><li Class="ApplyEffect" Modifier="Plate"/>
          </Effect>
        </li>
        <li Class="Expect" That="a.health" Is="150"/>
        """);
  }

  @Test
  void aPoolFollowsAMaximumThatDecays() {
    assertPasses(
        """
        <StatDef Id="Rage" Pool="true" Decay="5" Max="100"/>
        <ModifierDef Id="Fury">
          <Held><li Class="StatEffect" Stat="MaxHealth" Add="%.rage"/></Held>
        </ModifierDef>
        <ModifierDef Id="Dot" Duration="1" Interval="1">
          <Handlers>
            <li Event="Interval"><Effect Class="DamageEffect" Amount="10"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Fury"/>
        <li Class="StatEffect" On="a" Stat="Rage" Set="50"/>
        <li Class="HealEffect" On="a" Amount="99"/>
        <li Class="Wait" Time="4"/>
        <li Class="Expect" That="a.health" Is="130"/>
        <li Class="SaveAndRestore"/>
        <li Class="ApplyEffect" On="a" Modifier="Dot"/>
        <li Class="Wait" Time="1"/>
        <li Class="Expect" That="a.health" Is="115"/>
        <li Class="Wait" Time="9"/>
        <li Class="Expect" That="a.health" Is="100"/>
        """);
  }

  @Test
  void aPoolThatStartsAboveItsMinimumDecaysFromItsHoldersCreationOn() {
    assertPasses(
        """
        <StatDef Id="Food" Pool="true" Default="50" Decay="1"/>
        <StatDef Id="Joy" Pool="true" Min="-50" Decay="1"/>
        """,
        """
        <li Class="Wait" Time="20"/>
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Wait" Time="10"/>
        <li Class="SaveAndRestore"/>
        <li Class="Expect" That="a.food" Is="40"/>
        <li Class="Expect" That="a.joy" Is="-10"/>
        """);
  }

  @Test
  void aPoolStartsFullAlthoughItsMaximumReadsAPoolThatIsDefinedLater() {
    assertPasses(
        """
        <StatDef Id="Shield" Pool="true" Max="%.mana"/>
        <StatDef Id="Mana" Pool="true" Max="50"/>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Expect" That="a.shield" Is="50"/>
        """);
  }
}
