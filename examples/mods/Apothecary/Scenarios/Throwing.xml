<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AThrownPotionHitsACharacter">
    <Description>It acts on the one who is hit, and is destroyed.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="friend" Chara="Adventurer" At="cell(3, 0)"/>
      <li Class="Core.Spawn" Name="potion" Item="Core.PotionOfHealingAndSpeed" At="hero" Count="2"/>
      <li Class="Core.Throw" Who="hero" What="potion" At="friend"/>
      <li Class="Core.Expect" That="friend.health" Is="250"/>
      <li Class="Core.Expect" That="hero.health" Is="100"/>
      <li Class="Core.Expect" That="carries(hero, Core.PotionOfHealingAndSpeed)" Is="1"/>
      <li Class="Core.Expect" That="not exists(thing(friend))"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AThrownPotionLeavesAPuddle">
    <Description>The puddle acts once, on whoever steps in it.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="rat" Chara="Adventurer" At="cell(4, 0)"/>
      <li Class="Core.Spawn" Name="poison" Item="PotionOfPoison" At="hero"/>
      <li Class="Core.Throw" Who="hero" What="poison" At="cell(3, 0)"/>
      <li Class="Core.Expect" That="is(thing(cell(3, 0)), DrinkablePuddle)"/>
      <li Class="Core.Expect" That="rat.health" Is="100"/>
      <li Class="Core.MoveEffect" On="rat" To="cell(3, 0)"/>
      <li Class="Core.Expect" That="rat.health" Is="75"/>
      <li Class="Core.Expect" That="not exists(thing(cell(3, 0)))"/>
    </Steps>
  </ScenarioDef>
</Defs>
