package dev.defsmith.defs.entity;

import static dev.defsmith.defs.TestScenario.assertPasses;

import org.junit.jupiter.api.Test;

/** Items that are used, split and handed over. */
class CarriedItemsTest {
  @Test
  void eachItemOfAStackHasItsOwnUses() {
    assertPasses(
        """
        <AbilityDef Id="Zap">
          <Gate Uses="1"/>
          <Effect Class="StatEffect" Stat="Tally" Add="1"/>
        </AbilityDef>
        <ItemDef Id="Wand"><Abilities><li>Zap</li></Abilities></ItemDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="wands" Item="Wand" At="a" Count="2"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Use" Who="a" Ability="Zap"/>
        <li Class="Use" Who="a" Ability="Zap" Refused="Spent"/>
        <li Class="Expect" That="carries(a, Wand)" Is="2"/>
        """);
  }

  @Test
  void aSplitStackKeepsItsModifiersAndDecayAsTheyWere() {
    assertPasses(
        """
        <ItemDef Id="Dart"/>
        <StatDef Id="Heat" Pool="true" Linger="2" Decay="1"/>
        <ModifierDef Id="Coat" Duration="5" MaxStacks="3">
          <Held><li Class="StatEffect" Stat="Speed" Add="stacks"/></Held>
          <Handlers>
            <li Event="Apply"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="darts" Item="Dart" At="a" Count="2"/>
        <li Class="ApplyEffect" On="darts" Modifier="Coat" Stacks="3"/>
        <li Class="StatEffect" On="darts" Stat="Heat" Add="10"/>
        <li Class="Wait" Time="3"/>
        <li Class="Throw" Who="a" What="darts" At="cell(2, 0)"/>
        <li Class="Expect" That="thing(cell(2, 0)).speed" Is="103"/>
        <li Class="Expect" That="thing(cell(2, 0)).tally" Is="1"/>
        <li Class="SaveAndRestore"/>
        <li Class="Wait" Time="2"/>
        <li Class="Expect" That="thing(cell(2, 0)).speed" Is="100"/>
        <li Class="Expect" That="thing(cell(2, 0)).heat" Is="7"/>
        """);
  }

  @Test
  void aWornItemCanBeHandedToAnotherWearer() {
    assertPasses(
        """
        <ItemDef Id="Boots">
          <Aspects>
            <li Class="EquipmentAspect">
              <Held><li Class="StatEffect" Stat="Speed" Add="3"/></Held>
            </li>
          </Aspects>
        </ItemDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="Spawn" Name="boots" Item="Boots" At="a"/>
        <li Class="Equip" Who="a" What="boots"/>
        <li Class="GiveEffect" What="boots" To="b"/>
        <li Class="Equip" Who="b" What="boots"/>
        <li Class="Expect" That="a.speed" Is="100"/>
        <li Class="Expect" That="b.speed" Is="103"/>
        """);
  }

  @Test
  void aDiscountBeyondTheCostPaysNothingBack() {
    assertPasses(
        """
        <AbilityDef Id="Hop">
          <Gate><Cost><Speed>5 - %.tally</Speed></Cost></Gate>
          <Effect Class="StatEffect" Stat="Tally" Add="1"/>
        </AbilityDef>
        <ItemDef Id="Wand"><Abilities><li>Hop</li></Abilities></ItemDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"><Stats><Tally>8</Tally></Stats></li>
        <li Class="Spawn" Name="wand" Item="Wand" At="a"/>
        <li Class="Use" Who="a" Ability="Hop"/>
        <li Class="Expect" That="a.speed" Is="100"/>
        """);
  }

  @Test
  void anItemAndItsCarrierHaveTheCoordinatesOfTheirSquare() {
    assertPasses(
        "",
        """
        <li Class="Spawn" Name="a" Chara="Character" At="cell(3, 4)"/>
        <li Class="Spawn" Name="potion" Item="PotionOfHealingAndSpeed" At="a"/>
        <li Class="Expect" That="a.x" Is="3"/>
        <li Class="Expect" That="potion.y" Is="4"/>
        """);
  }
}
