package dev.defsmith.defs.potion;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

class UsingUpTest {
  private static final String DEFS =
      """
      <ItemDef Id="Acid"><Aspects>
        <li Class="PotionAspect"><Params/><Effect Class="DamageEffect" Amount="10"/></li>
      </Aspects></ItemDef>
      <ItemDef Id="Sling"><Abilities><li>Hurl</li></Abilities></ItemDef>
      <AbilityDef Id="Hurl">
        <Targets><li Class="ItemTarget" If="% != item"/><li Class="CellTarget" Name="where" Range="9"/></Targets>
        <Effect Class="ThrowEffect" At="where"/>
      </AbilityDef>
      <FeatDef Id="Mine"><Handlers><li Event="SteppedOn"><Effect Class="CompositeEffect">
        <li Class="DestroyEffect" On="owner"/><li Class="DamageEffect" Amount="30"/>
      </Effect></li></Handlers></FeatDef>
      <ItemDef Id="Charm"><Aspects><li Class="EquipmentAspect">
        <Held><li Class="StatEffect" Stat="Tally" Add="5"/></Held>
      </li></Aspects></ItemDef>
      <ModifierDef Id="Summoned" Duration="3" Interval="1"><Handlers>
        <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
        <li Event="Expire"><Effect Class="DestroyEffect"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Brittle"><Handlers><li Event="Damaged"><Effect Class="DestroyEffect" On="owner"/></li></Handlers></ModifierDef>
      """;

  @Test
  void anItemThatGrantsAThrowThrowsWhatWasPicked() {
    play(
        """
        <li Class="Spawn" Item="Sling" At="a"/>
        <li Class="Spawn" Name="acid" Item="Acid" At="a"/>
        <li Class="Use" Who="a" Ability="Hurl" On="acid"><Then><li>b</li></Then></li>
        <li Class="Expect" That="b.health == 90 and carries(a, Sling) == 1 and carries(a, Acid) == 0"/>
        """);
  }

  @Test
  void aStackLosesOneOrACountAndNoMoreThanItHas() {
    play(
        """
        <li Class="Spawn" Name="acid" Item="Acid" Count="5" At="a"/>
        <li Class="DestroyEffect" On="acid"/>
        <li Class="DestroyEffect" On="acid" Count="2.5"/>
        <li Class="DestroyEffect" On="acid" Count="-1"/>
        <li Class="Expect" That="carries(a, Acid)" Is="2"/>
        <li Class="DestroyEffect" On="acid" Count="9"/>
        <li Class="DestroyEffect" On="acid"/>
        <li Class="Expect" That="not exists(acid)"/>
        <li Class="ExpectCues" Are="destroy, destroy, destroy"/>
        """);
  }

  @Test
  void whatIsWornStopsActingWhenItIsDestroyed() {
    play(
        """
        <li Class="Spawn" Name="charm" Item="Charm" At="a"/>
        <li Class="Equip" Who="a" What="charm"/>
        <li Class="Expect" That="a.tally" Is="5"/>
        <li Class="DestroyEffect" On="charm"/>
        <li Class="Expect" That="a.tally" Is="0"/>
        """);
  }

  @Test
  void aMineGoesOffOnce() {
    play(
        """
        <li Class="Spawn" Feat="Mine" At="cell(3, 3)"/>
        <li Class="MoveEffect" On="a" To="cell(3, 3)"/>
        <li Class="Expect" That="a.health == 70 and not exists(thing(a))"/>
        """);
  }

  @Test
  void aUnitCanDestroyItselfFromItsOwnHandlers() {
    play(
        """
        <li Class="ApplyEffect" On="a" Modifier="Summoned"/>
        <li Class="ApplyEffect" On="b" Modifier="Brittle"/>
        <li Class="DamageEffect" On="b" Amount="500"/>
        <li Class="Wait" Time="9"/>
        <li Class="SaveAndRestore"/>
        <li Class="Expect" That="a.tally == 3 and empty(cell(0, 0)) and empty(cell(1, 0))"/>
        """);
  }

  @Test
  void aMapIsNeverDestroyed() {
    play("<li Class='DestroyEffect'/><li Class='Expect' That='exists(owner)'/>");
  }

  private static void play(String steps) {
    assertPasses(
        DEFS,
        "<li Class='Spawn' Name='a' Chara='Character'/><li Class='Spawn' Name='b' Chara='Character'/>"
            + steps);
  }
}
