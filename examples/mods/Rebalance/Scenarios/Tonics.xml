<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="APatchStrengthensTheTonic">
    <Description>Apothecary gives it a power of 20, and the patch makes that 35.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="tonic" Item="Tonic" At="hero"/>
      <li Class="Core.Drink" Who="hero" What="tonic"/>
      <li Class="Core.Expect" That="hero.health" Is="100 + 35"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AChildInheritsFromAnAbstractPotion">
    <Description>It has the category and effect of its parents, and a power of its own.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer"/>
      <li Class="Core.Spawn" Name="tonic" Item="GreaterTonic" At="hero"/>
      <li Class="Core.Expect" That="has(tonic, Core.Potion)"/>
      <li Class="Core.Drink" Who="hero" What="tonic"/>
      <li Class="Core.Expect" That="hero.health" Is="100 + 200"/>
    </Steps>
  </ScenarioDef>
</Defs>
