package dev.defsmith.defs.world;

import static dev.defsmith.defs.TestScenario.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import org.junit.jupiter.api.Test;

/** What ends with a death, and what goes on. */
class DeathTest {
  @Test
  void intervalsRestWhileTheirBearerIsDeadUnlessTheDefSaysOtherwise() {
    assertPasses(
        """
        <ModifierDef Id="Pulse" Interval="1">
          <Handlers>
            <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Haunt" Interval="1" IntervalWhileDead="true">
          <Handlers>
            <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="100"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Pulse"/>
        <li Class="ApplyEffect" On="a" Modifier="Haunt"/>
        <li Class="DamageEffect" On="a" Amount="100"/>
        <li Class="Wait" Time="2"/>
        <li Class="Expect" That="a.tally" Is="200"/>
        <li Class="ReviveEffect" On="a" Health="1"/>
        <li Class="Wait" Time="1"/>
        <li Class="Expect" That="a.tally" Is="301"/>
        """);
  }

  @Test
  void theStatsOfTheDeadCanChangeButNotTheirHealth() {
    assertPasses(
        """
        <ModifierDef Id="Mourned">
          <Handlers>
            <li Event="Died"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Mourned"/>
        <li Class="DamageEffect" On="a" Amount="100"/>
        <li Class="StatEffect" On="a" Stat="Health" Add="5"/>
        <li Class="Expect" That="a.tally" Is="1"/>
        <li Class="Expect" That="a.health" Is="0"/>
        """);
  }

  @Test
  void requirementsAndCombosHearOfDeathAndRevivalAtOnce() {
    assertPasses(
        """
        <ModifierDef Id="Breath" WhenUnmet="Suspend"><Requires>alive(%)</Requires></ModifierDef>
        <ModifierDef Id="Quick"><AutoApply If="%.speed > 100"/></ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Breath"/>
        <li Class="DamageEffect" On="a" Amount="100"/>
        <li Class="StatEffect" On="a" Stat="Speed" Add="1"/>
        <li Class="Expect" That="has(a, Breath) or has(a, Quick)" Is="false"/>
        <li Class="ReviveEffect" On="a" Health="1"/>
        <li Class="Expect" That="has(a, Breath) and has(a, Quick)"/>
        """);
  }

  @Test
  void fractionsThatAddUpToAllHealthKill() {
    assertPasses(
        "",
        """
        <li Class="Spawn" Name="a" Chara="Character"><Stats><Health>1</Health></Stats></li>
        <li Class="DamageEffect" On="a" Amount="0.7"/>
        <li Class="DamageEffect" On="a" Amount="0.1"/>
        <li Class="DamageEffect" On="a" Amount="0.1"/>
        <li Class="DamageEffect" On="a" Amount="0.1"/>
        <li Class="Expect" That="not alive(a)"/>
        """);
  }

  @Test
  void aHitTellsHowMuchHealthItTook() {
    assertPasses(
        """
        <ModifierDef Id="Leech">
          <Handlers>
            <li Event="DealtDamage"><Effect Class="HealEffect" On="owner" Amount="event.lost"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"><Stats><Health>10</Health></Stats></li>
        <li Class="Spawn" Name="b" Chara="Character"><Stats><Health>8</Health></Stats></li>
        <li Class="ApplyEffect" On="a" Modifier="Leech"/>
        <li Class="Do" By="a" On="b"><Effect Class="DamageEffect" Amount="3"/></li>
        <li Class="Do" By="a" On="b"><Effect Class="DamageEffect" Amount="50"/></li>
        <li Class="Expect" That="a.health" Is="18"/>
        """);
  }

  @Test
  void anAttackerWhoIsKilledFirstDoesNotStrike() {
    assertPasses(
        """
        <AbilityDef Id="Hit" TargetEvent="Attacked">
          <Targets><li Class="UnitTarget" Range="1"/></Targets>
          <Effect Class="DamageEffect" Amount="10"/>
        </AbilityDef>
        <CharaDef Id="Duellist">
          <Abilities><li>Hit</li></Abilities>
          <Handlers>
            <li Event="Attacked"><Effect Class="DamageEffect" On="source" Amount="100"/></li>
          </Handlers>
        </CharaDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Duellist"/>
        <li Class="Spawn" Name="b" Chara="Duellist"/>
        <li Class="Use" Who="a" Ability="Hit" On="b"/>
        <li Class="Expect" That="b.health" Is="100"/>
        """);
  }

  @Test
  void aPotionThatIsThrownAtTheDeadLeavesAPuddle() {
    assertPasses(
        "",
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="Spawn" Name="potion" Item="PotionOfHealingAndSpeed" At="a"/>
        <li Class="DamageEffect" On="b" Amount="100"/>
        <li Class="Throw" Who="a" What="potion" At="b"/>
        <li Class="Expect" That="is(thing(b), DrinkablePuddle) and not has(b, TrollsBlood)"/>
        """);
  }

  @Test
  void resettingTheDeadRevivesThem() {
    TestGame game = new TestGame("");
    Chara chara = game.chara();
    game.hurt(chara, 100);

    chara.resetToDef();

    assertThat(chara.isDead()).isFalse();
    assertThat(game.health(chara)).isEqualTo(100);
  }

  @Test
  void aKillBelongsToTheLethalHitAndNotToOneInItsReactions() {
    assertPasses(
        """
        <ModifierDef Id="Echo">
          <Handlers>
            <li Event="Damaged" If="source != owner"><Effect Class="DamageEffect" On="owner" Amount="1"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Hunter">
          <Handlers>
            <li Event="Killed"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Hunter"/>
        <li Class="ApplyEffect" On="b" Modifier="Echo"/>
        <li Class="Do" By="a" On="b"><Effect Class="DamageEffect" Amount="500"/></li>
        <li Class="Expect" That="not alive(b)"/>
        <li Class="Expect" That="a.tally" Is="1"/>
        """);
  }

  @Test
  void oneWhoDiesInTheHandlersOfAHealingOrAHitGetsNoMoreOfIt() {
    assertPasses(
        """
        <ModifierDef Id="Undead">
          <Handlers>
            <li Event="TakeHealing"><Effect Class="DamageEffect" On="owner" Amount="200"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Axe">
          <Handlers>
            <li Event="DealDamage"><Effect Class="StatEffect" Stat="Health" Set="0"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Ward">
          <Handlers>
            <li Event="TakeDamage"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Axe"/>
        <li Class="ApplyEffect" On="b" Modifier="Ward"/>
        <li Class="Do" By="a" On="b"><Effect Class="DamageEffect" Amount="1"/></li>
        <li Class="Expect" That="not alive(b)"/>
        <li Class="Expect" That="b.tally" Is="0"/>
        <li Class="ApplyEffect" On="a" Modifier="Undead"/>
        <li Class="HealEffect" On="a" Amount="30"/>
        <li Class="Expect" That="a.health" Is="0"/>
        """);
  }

  @Test
  void oneDeathSpendsOneWayToCheatIt() {
    assertPasses(
        """
        <ModifierDef Id="Charm">
          <Handlers>
            <li Event="Dying" Uses="1"><Effect Class="HealEffect" On="owner" Amount="20"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Totem">
          <Handlers>
            <li Event="Dying" Uses="1"><Effect Class="HealEffect" On="owner" Amount="30"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Charm"/>
        <li Class="ApplyEffect" On="a" Modifier="Totem"/>
        <li Class="DamageEffect" On="a" Amount="500"/>
        <li Class="Expect" That="a.health" Is="20"/>
        <li Class="DamageEffect" On="a" Amount="500"/>
        <li Class="Expect" That="a.health" Is="30"/>
        """);
  }

  @Test
  void theDeadSetOffNoTraps() {
    assertPasses(
        """
        <FeatDef Id="Trap">
          <Handlers>
            <li Event="SteppedOn"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="1"/></li>
            <li Event="SteppedOn"><Effect Class="DamageEffect" Amount="300"/></li>
          </Handlers>
        </FeatDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character" At="cell(0,0)"/>
        <li Class="Spawn" Name="t" Feat="Trap" At="cell(3,3)"/>
        <li Class="Spawn" Name="u" Feat="Trap" At="cell(3,3)"/>
        <li Class="MoveEffect" On="a" To="cell(3,3)"/>
        <li Class="Expect" That="t.tally + u.tally" Is="1"/>
        """);
  }

  @Test
  void oneWhoStartsWithNoHealthIsDead() {
    assertPasses(
        """
        <CharaDef Id="Corpse"><Stats><MaxHealth>50</MaxHealth><Health>0</Health></Stats></CharaDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Corpse"/>
        <li Class="Expect" That="not alive(a)"/>
        <li Class="ReviveEffect" On="a" Health="5"/>
        <li Class="Expect" That="alive(a)"/>
        """);
  }
}
