<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="DrinkingThePotion">
    <Description>The potion heals with power 150 and hastens with power 80. One is used up.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="potion" Item="Core.PotionOfHealingAndSpeed" At="hero" Count="3"/>
      <li Class="Core.Drink" Who="hero" What="potion"/>
      <li Class="Core.Expect" That="hero.health" Is="100 + 150"/>
      <li Class="Core.Expect" That="hero.speed" Is="100 + 80"/>
      <li Class="Core.Expect" That="carries(hero, Core.PotionOfHealingAndSpeed)" Is="2"/>
      <li Class="Core.Wait" Time="10"/>
      <li Class="Core.Expect" That="hero.speed" Is="100"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="TwoDrinkableAspectsBothAct">
    <Description>A drink takes two of the stack, so the last one cannot be drunk.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="draught" Item="TwinDraught" At="hero" Count="3"/>
      <li Class="Core.Drink" Who="hero" What="draught"/>
      <li Class="Core.Expect" That="hero.health" Is="130"/>
      <li Class="Core.Expect" That="hero.speed" Is="110"/>
      <li Class="Core.Expect" That="carries(hero, TwinDraught)" Is="1"/>
      <li Class="Core.Drink" Who="hero" What="draught" Refused="Vetoed"/>
      <li Class="Core.Expect" That="hero.health" Is="130"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AFountainDispensesAPotion">
    <Description>Stepping on it does nothing, and it never runs dry.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="fountain" Feat="PotionFountain" At="cell(2, 0)"/>
      <li Class="Core.Drink" Who="hero" What="fountain" Refused="BadTarget"/>
      <li Class="Core.MoveEffect" On="hero" To="fountain"/>
      <li Class="Core.Expect" That="hero.health" Is="100"/>
      <li Class="Core.Drink" Who="hero" What="fountain"/>
      <li Class="Core.Drink" Who="hero" What="fountain"/>
      <li Class="Core.Expect" That="hero.health" Is="220"/>
      <li Class="Core.Expect" That="exists(fountain)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="APotionWithAWellIsNotUsedUp">
    <Description>Both aspects act, and the item stays.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="well" Item="PortableWell" At="hero"/>
      <li Class="Core.Drink" Who="hero" What="well"/>
      <li Class="Core.Expect" That="hero.health" Is="105"/>
      <li Class="Core.Expect" That="hero.speed" Is="110"/>
      <li Class="Core.Expect" That="carries(hero, PortableWell)" Is="1"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AFiltrationBottleRunsEmpty">
    <Description>The potion inside acts once for each drink, and the bottle stays.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="bottle" Item="FiltrationBottle" At="hero"/>
      <li Class="Core.Drink" Who="hero" What="bottle"/>
      <li Class="Core.Expect" That="hero.health" Is="140"/>
      <li Class="Core.Drink" Who="hero" What="bottle"/>
      <li Class="Core.Drink" Who="hero" What="bottle" Refused="Vetoed"/>
      <li Class="Core.Expect" That="hero.health" Is="180"/>
      <li Class="Core.Expect" That="carries(hero, FiltrationBottle)" Is="1"/>
    </Steps>
  </ScenarioDef>
</Defs>
