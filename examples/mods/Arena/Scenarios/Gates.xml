<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="ChargesComeBackOneByOne">
    <Description>2 charges, each of which takes a second.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="TwinSpark" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
      <li Class="Core.Use" Who="hero" Ability="TwinSpark" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
      <li Class="Core.Use" Who="hero" Ability="TwinSpark" On="foe" Refused="Cooldown"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
      <li Class="Core.Wait" Time="2"/>
      <li Class="Core.Use" Who="hero" Ability="TwinSpark" On="foe"/>
      <li Class="Core.Use" Who="hero" Ability="TwinSpark" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="980"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ASpellCostsMana">
    <Description>With too little it is refused, and nothing is paid.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="ManaBolt" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
      <li Class="Core.Expect" That="hero.mana" Is="995"/>
      <li Class="Core.StatEffect" On="hero" Stat="Mana" Set="1"/>
      <li Class="Core.Use" Who="hero" Ability="ManaBolt" On="foe" Refused="Cost"/>
      <li Class="Core.Expect" That="hero.mana" Is="1"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ASpellCostsAShareOfHealth">
    <Description>60% of the maximum can be paid only once.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="BloodBolt" On="foe"/>
      <li Class="Core.Use" Who="hero" Ability="BloodBolt" On="foe" Refused="Cost"/>
      <li Class="Core.Expect" That="hero.health" Is="200"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnApplicationIsPaidOnceAndEachIntervalAgain">
    <Description>Apply and Stack both run for one payment of 5 mana.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="ManaBurn"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
      <li Class="Core.Expect" That="hero.mana" Is="995"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="485"/>
      <li Class="Core.Expect" That="hero.mana" Is="990"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnEffectNeedsBothConditions">
    <Description>5 damage only when flagged and frozen.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Shatter"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frozen"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Shatter"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Flagged"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Shatter"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ASpellHasLimitedUsesAndValidTargets">
    <Description>A refused cast does not count as a use.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="Hex" On="ally" Refused="BadTarget"/>
      <li Class="Core.Use" Who="hero" Ability="Hex" On="foe"/>
      <li Class="Core.Expect" That="has(foe, Mark)"/>
      <li Class="Core.Use" Who="hero" Ability="Hex" On="foe" Refused="Spent"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DamageScalesWithTheCastersHealth">
    <Description>5 at full health, and 2.5 at half.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="Vigour" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
      <li Class="Core.StatEffect" On="hero" Stat="Health" Set="250"/>
      <li Class="Core.Use" Who="hero" Ability="Vigour" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="992.5"/>
    </Steps>
  </ScenarioDef>
</Defs>
