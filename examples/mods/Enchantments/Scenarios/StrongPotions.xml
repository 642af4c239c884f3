<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AnEnchantedCharacterDrinksStrongerPotions">
    <Description>The powers are 165 and 88 for her, and 150 and 80 for an ordinary character.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="enchanted" Chara="Enchanted"/>
      <li Class="Core.Spawn" Name="ordinary" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="first" Item="Core.PotionOfHealingAndSpeed" At="enchanted"/>
      <li Class="Core.Spawn" Name="second" Item="Core.PotionOfHealingAndSpeed" At="ordinary"/>
      <li Class="Core.Drink" Who="enchanted" What="first"/>
      <li Class="Core.Expect" That="enchanted.health" Is="100 + 165"/>
      <li Class="Core.Expect" That="enchanted.speed" Is="100 + 88"/>
      <li Class="Core.Drink" Who="ordinary" What="second"/>
      <li Class="Core.Expect" That="ordinary.health" Is="100 + 150"/>
      <li Class="Core.Expect" That="ordinary.speed" Is="100 + 80"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ThrownPotionsAndPuddlesAreNotStronger">
    <Description>The enchantment counts only for drinking.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="thrower" Chara="Enchanted" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="hit" Chara="Enchanted" At="cell(2, 0)"/>
      <li Class="Core.Spawn" Name="potion" Item="Core.PotionOfHealingAndSpeed" At="thrower" Count="2"/>
      <li Class="Core.Throw" Who="thrower" What="potion" At="hit"/>
      <li Class="Core.Expect" That="hit.health" Is="100 + 150"/>
      <li Class="Core.Throw" Who="thrower" What="potion" At="cell(0, 1)"/>
      <li Class="Core.MoveEffect" On="thrower" To="cell(0, 1)"/>
      <li Class="Core.Expect" That="thrower.health" Is="100 + 150"/>
    </Steps>
  </ScenarioDef>
</Defs>
