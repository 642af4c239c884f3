<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AShorterStunDoesNotCutALongerOne">
    <Description>A stun of 2 seconds, and then one of 1.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Stunned" Duration="2"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Stunned" Duration="1"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe" Refused="Blocked"/>
      <li Class="Core.Expect" That="foe.health" Is="1000"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="RemovingAStunLeavesTheSilence">
    <Description>She can attack again, and still cannot cast.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Stunned" Duration="3"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Silenced" Duration="2"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.RemoveEffect" On="hero" Modifier="Stunned"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Use" Who="hero" Ability="Spark" On="foe" Refused="Blocked"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="TauntAndConfusionRedirectAnAttack">
    <Description>The foe aims at the ally both times.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Do" By="hero" On="foe"><Effect Class="Core.ApplyEffect" Modifier="Taunted"/></li>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="ally"/>
      <li Class="Core.Expect" That="hero.health" Is="480"/>
      <li Class="Core.Expect" That="ally.health" Is="500"/>
      <li Class="Core.RemoveEffect" On="foe" Modifier="Taunted"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Confused"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="ally"/>
      <li Class="Core.Expect" That="foe.health" Is="980"/>
      <li Class="Core.Expect" That="ally.health" Is="500"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="OnlyAStrongDispelRemovesIt">
    <Description>A dispel removes the modifiers with a tag.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Doom"/>
      <li Class="Core.RemoveEffect" On="hero" Tag="YieldsToBasicDispel"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.Expect" That="has(hero, Doom)"/>
      <li Class="Core.RemoveEffect" On="hero" Tag="YieldsToStrongDispel"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.Expect" That="not has(hero, Doom)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ImmunityKeepsOffModifiersWithATag">
    <Description>Unstoppable also dispels those that are there.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Stunned"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Unstoppable"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Silenced"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.Expect" That="not has(hero, Control)"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
    </Steps>
  </ScenarioDef>
</Defs>
