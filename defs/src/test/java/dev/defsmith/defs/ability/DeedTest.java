package dev.defsmith.defs.ability;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

/** What happens between the commit of an ability and its end. */
class DeedTest {
  private static final String DEFS =
      """
      <StatDef Id="Mana" Pool="true" Default="50" Min="0"/>
      <CharaDef Id="Mage"><Abilities><li>Hit</li><li>Swing</li><li>Spell</li><li>Dash</li><li>Cleave</li><li>Pact</li></Abilities></CharaDef>
      <AbilityDef Id="Hit" Event="Attack" TargetEvent="Attacked">
        <Targets><li Class="UnitTarget"/></Targets>
        <Effect Class="DamageEffect" Amount="10"/>
      </AbilityDef>
      <AbilityDef Id="Swing" Event="Attack" TargetEvent="Attacked">
        <Targets><li Class="BallTarget" Name="around" Radius="1"/></Targets>
        <Effect Class="CueEffect" Cue="swish"/>
      </AbilityDef>
      <AbilityDef Id="Spell" Event="Cast">
        <Gate><Cost><Mana>if(has(Free), 0, 40)</Mana></Cost></Gate>
        <Effect Class="StatEffect" Stat="Tally" Add="1"/>
      </AbilityDef>
      <AbilityDef Id="Dash">
        <Gate Cooldown="1000 / %.speed" Charges="3"/>
        <Effect Class="StatEffect" Stat="Tally" Add="1"/>
      </AbilityDef>
      <AbilityDef Id="Cleave" ParentName="Hit">
        <Targets><li Class="BallTarget" Name="around" At="target" Radius="1"/></Targets>
        <Effect Class="ForEachEffect" In="around"><Effect Class="DamageEffect" Amount="10"/></Effect>
      </AbilityDef>
      <AbilityDef Id="Pact">
        <Gate><Cost><Health>50</Health><MaxHealth>60</MaxHealth></Cost></Gate>
        <Handlers>
          <li Event="Attack"><Cost><Health>50</Health><MaxHealth>60</MaxHealth></Cost><Effect Class="CueEffect" Cue="paid"/></li>
        </Handlers>
        <Effect Class="CueEffect" Cue="paid"/>
      </AbilityDef>
      <ItemDef Id="Wand"><Abilities><li>Zap</li></Abilities></ItemDef>
      <AbilityDef Id="Zap" BreaksItem="true">
        <Gate Uses="2"/>
        <Effect Class="StatEffect" Stat="Tally" Add="carries(Wand)"/>
      </AbilityDef>
      <ModifierDef Id="Free"><Handlers><li Event="Cast"><Effect Class="RemoveEffect"/></li></Handlers></ModifierDef>
      <ModifierDef Id="Leak"><Handlers>
        <li Event="Cast"><Effect Class="StatEffect" On="owner" Stat="Mana" Sub="20"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Guarded"><Handlers>
        <li Event="Attacked"><Effect Class="RedirectEffect" To="applier"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Riposte"><Handlers>
        <li Event="Attacked"><Effect Class="DamageEffect" On="source" Amount="7"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Lethal"><Handlers>
        <li Event="Attack"><Effect Class="DamageEffect" Amount="500"/></li>
      </Handlers></ModifierDef>
      """;

  @Test
  void aUseIsRefusedIfItsHandlersLeaveTooLittleToPay() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Leak"/>
        <li Class="Use" Who="a" Ability="Spell" Refused="Cost"/>
        <li Class="Expect" That="a.mana" Is="30"/>
        <li Class="Expect" That="a.tally" Is="0"/>
        """);
  }

  @Test
  void thePriceIsFixedBeforeTheHandlersRun() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Free"/>
        <li Class="Use" Who="a" Ability="Spell"/>
        <li Class="Expect" That="a.mana" Is="50"/>
        <li Class="Use" Who="a" Ability="Spell"/>
        <li Class="Expect" That="a.mana" Is="10"/>
        """);
  }

  @Test
  void aChangingCooldownNeitherTakesNorGivesACharge() {
    play(
        """
        <li Class="Use" Who="a" Ability="Dash"/>
        <li Class="StatEffect" On="a" Stat="Speed" Set="500"/>
        <li Class="SaveAndRestore"/>
        <li Class="Use" Who="a" Ability="Dash"/>
        <li Class="Use" Who="a" Ability="Dash"/>
        <li Class="StatEffect" On="a" Stat="Speed" Set="25"/>
        <li Class="SaveAndRestore"/>
        <li Class="Wait" Time="1.999"/>
        <li Class="Use" Who="a" Ability="Dash" Refused="Cooldown"/>
        <li Class="Wait" Time="0.001"/>
        <li Class="Use" Who="a" Ability="Dash"/>
        <li Class="Use" Who="a" Ability="Dash" Refused="Cooldown"/>
        """);
  }

  @Test
  void aBodyguardTakesTheAttackAndAnswersIt() {
    play(
        """
        <li Class="Do" By="c" On="b"><Effect Class="ApplyEffect" Modifier="Guarded"/></li>
        <li Class="ApplyEffect" On="c" Modifier="Riposte"/>
        <li Class="Use" Who="a" Ability="Hit" On="b"/>
        <li Class="Expect" That="a.health == 93 and b.health == 100 and c.health == 90"/>
        """);
  }

  @Test
  void anAreaAroundTheTargetFollowsARedirect() {
    play(
        """
        <li Class="MoveEffect" On="c" To="cell(9, 9)"/>
        <li Class="Do" By="c" On="b"><Effect Class="ApplyEffect" Modifier="Guarded"/></li>
        <li Class="Use" Who="a" Ability="Cleave" On="b"/>
        <li Class="Expect" That="a.health == 100 and b.health == 100 and c.health == 90"/>
        """);
  }

  @Test
  void payingWithHealthAndWithItsMaximumKillsNobody() {
    play(
        """
        <li Class="Use" Who="a" Ability="Pact"/>
        <li Class="RaiseEffect" On="b" Event="Attack"/>
        <li Class="Expect" That="a.health == 40 and b.health == 40"/>
        """);
  }

  @Test
  void twoWhoGuardEachOtherPassAnAttackOnOnce() {
    play(
        """
        <li Class="Do" By="c" On="b"><Effect Class="ApplyEffect" Modifier="Guarded"/></li>
        <li Class="Do" By="b" On="c"><Effect Class="ApplyEffect" Modifier="Guarded"/></li>
        <li Class="Use" Who="a" Ability="Hit" On="b"/>
        <li Class="Expect" That="b.health == 90 and c.health == 100"/>
        """);
  }

  @Test
  void anAttackThatPicksNoUnitIsNoAttackOnItsUser() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Riposte"/>
        <li Class="Use" Who="a" Ability="Swing"/>
        <li Class="Expect" That="a.health" Is="100"/>
        """);
  }

  @Test
  void aTargetThatAnApplierKillsDoesNotAnswer() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Lethal"/>
        <li Class="ApplyEffect" On="b" Modifier="Riposte"/>
        <li Class="Use" Who="a" Ability="Hit" On="b"/>
        <li Class="Expect" That="a.health" Is="100"/>
        """);
  }

  @Test
  void oneWandOfAStackBreaksAfterTheEffectOfItsLastUse() {
    play(
        """
        <li Class="Spawn" Item="Wand" Count="2" At="a"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Expect" That="a.tally" Is="4"/>
        <li Class="Expect" That="carries(a, Wand)" Is="1"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Expect" That="carries(a, Wand)" Is="0"/>
        <li Class="ExpectCues" Are="destroy, destroy"/>
        """);
  }

  private static void play(String steps) {
    assertPasses(
        DEFS,
        """
        <li Class="Spawn" Name="a" Chara="Mage"/>
        <li Class="Spawn" Name="b" Chara="Mage"/>
        <li Class="Spawn" Name="c" Chara="Mage"/>
        """
            + steps);
  }
}
