<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="PoisonDripsFromYourHands">
    <Description>The potion that she obtains turns to poison. Other potions of its def stay as they are.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="afflicted" Chara="Afflicted"/>
      <li Class="Core.Spawn" Name="healthy" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="tainted" Item="Elixir" At="afflicted"/>
      <li Class="Core.Spawn" Name="clean" Item="Elixir" At="healthy"/>
      <li Class="Core.Expect" That="is(tainted, PotionOfPoison)"/>
      <li Class="Core.Drink" Who="afflicted" What="tainted"/>
      <li Class="Core.Expect" That="afflicted.health" Is="75"/>
      <li Class="Core.Drink" Who="healthy" What="clean"/>
      <li Class="Core.Expect" That="healthy.health" Is="160"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="PoisonReachesNestedPotions">
    <Description>The bottle stays a bottle, and the potion in it turns to poison.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="afflicted" Chara="Afflicted"/>
      <li Class="Core.Spawn" Name="healthy" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="tainted" Item="FiltrationBottle" At="afflicted"/>
      <li Class="Core.Spawn" Name="clean" Item="FiltrationBottle" At="healthy"/>
      <li Class="Core.Drink" Who="afflicted" What="tainted"/>
      <li Class="Core.Expect" That="is(tainted, FiltrationBottle)"/>
      <li Class="Core.Expect" That="afflicted.health" Is="90"/>
      <li Class="Core.Drink" Who="healthy" What="clean"/>
      <li Class="Core.Expect" That="healthy.health" Is="140"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ExtendedDataProtectsTheCure">
    <Description>Its def says that it cannot be poisoned.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="afflicted" Chara="Afflicted"/>
      <li Class="Core.Spawn" Name="cure" Item="CureCorruption" At="afflicted"/>
      <li Class="Core.Drink" Who="afflicted" What="cure"/>
      <li Class="Core.Expect" That="afflicted.health" Is="150"/>
    </Steps>
  </ScenarioDef>
</Defs>
