<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="TwoElementsTriggerACombo">
    <Description>Poison and bleeding make an infection.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="FoulBlade"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="980"/>
      <li Class="Core.Expect" That="has(foe, Infection)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ModifiersAndStatsTriggerCombos">
    <Description>Two modifiers make a third. Great health makes a giant for 10 seconds in every 60.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Expect" That="hero.pace" Is="3"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="CatSpeed"/>
      <li Class="Core.Expect" That="hero.pace" Is="8"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="CatHaste"/>
      <li Class="Core.Expect" That="hero.pace" Is="18"/>
      <li Class="Core.StatEffect" On="hero" Stat="MaxHealth" Set="10000"/>
      <li Class="Core.StatEffect" On="hero" Stat="Health" Set="10000"/>
      <li Class="Core.Expect" That="has(hero, Giant)"/>
      <li Class="Core.Wait" Time="30"/>
      <li Class="Core.Expect" That="not has(hero, Giant)"/>
      <li Class="Core.Wait" Time="29.9"/>
      <li Class="Core.Expect" That="not has(hero, Giant)"/>
      <li Class="Core.Wait" Time="0.1"/>
      <li Class="Core.Expect" That="has(hero, Giant)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="FireAndGasExplodeByEitherRecipe">
    <Description>The second explosion waits for the cooldown.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Gas"/>
      <li Class="Core.DamageEffect" On="foe" Amount="10"><Elements><Fire>10</Fire></Elements></li>
      <li Class="Core.Expect" That="foe.health" Is="890"/>
      <li Class="Core.Expect" That="not has(foe, Gas)"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Gas"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Torched"/>
      <li Class="Core.Expect" That="foe.health" Is="890"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="foe.health" Is="790"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AComboLapsesAfterItsGraceTime">
    <Description>The heat is below 30 from the check at 4.5 seconds.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.DamageEffect" On="foe" Amount="10"><Elements><Fire>40</Fire></Elements></li>
      <li Class="Core.Expect" That="foe.pace" Is="2"/>
      <li Class="Core.Wait" Time="5.4"/>
      <li Class="Core.Expect" That="has(foe, Feverish)"/>
      <li Class="Core.Wait" Time="0.1"/>
      <li Class="Core.Expect" That="foe.pace" Is="3"/>
    </Steps>
  </ScenarioDef>
</Defs>
