<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="ASpellStealsLife">
    <Description>Half of its damage heals the caster. Her other abilities steal nothing.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"><Stats><Health>497.5</Health></Stats></li>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Use" Who="hero" Ability="Drain" On="foe"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
      <li Class="Core.StatEffect" On="hero" Stat="Health" Set="400"/>
      <li Class="Core.Use" Who="hero" Ability="Spark" On="foe"/>
      <li Class="Core.Expect" That="hero.health" Is="400"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ThornsEndWithTheirModifier">
    <Description>The attack at 5 seconds costs nothing.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Thorns"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Expect" That="foe.health" Is="995"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ThornsAgainstThornsFireTwiceEach">
    <Description>A handler can be running twice at once, and no more.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Thorns"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Thorns"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Expect" That="hero.health" Is="470"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="HealingOnBeingHealedEnds">
    <Description>A heal of 5 is echoed twice.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"><Stats><Health>450</Health></Stats></li>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Echo"/>
      <li Class="Core.HealEffect" On="hero" Amount="5"/>
      <li Class="Core.Expect" That="hero.health" Is="465"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AShareOfDamageIsReflected">
    <Description>20% of a hit of 5.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"><Stats><Attack>5</Attack></Stats></li>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Mirror"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Expect" That="foe.health" Is="999"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="GainsFromKillsEndWithTheirModifier">
    <Description>For 5 seconds, each kill gives +2 attack.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"><Stats><Attack>30</Attack></Stats></li>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"><Stats><Health>30</Health></Stats></li>
      <li Class="Core.Spawn" Name="other" Chara="Foe"><Stats><Health>30</Health></Stats></li>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Bloodlust"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="hero.attack" Is="32"/>
      <li Class="Core.Wait" Time="5.1"/>
      <li Class="Core.Expect" That="hero.attack" Is="30"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="other"/>
      <li Class="Core.Expect" That="not alive(other)"/>
      <li Class="Core.Expect" That="hero.attack" Is="30"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DeathIsCheatedOnce">
    <Description>A handler of Dying with one use.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="SecondWind"/>
      <li Class="Core.DamageEffect" On="hero" Amount="600"/>
      <li Class="Core.Expect" That="hero.health" Is="10"/>
      <li Class="Core.Expect" That="alive(hero)"/>
      <li Class="Core.DamageEffect" On="hero" Amount="600"/>
      <li Class="Core.Expect" That="not alive(hero)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ABigHitEndsABuff">
    <Description>+5 attack until one hit takes more than half of maximum health.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Poise"/>
      <li Class="Core.DamageEffect" On="hero" Amount="100"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.DamageEffect" On="hero" Amount="300"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="TheDeadRiseAfterADelay">
    <Description>A phoenix is back 3 seconds after its death.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Phoenix"/>
      <li Class="Core.DamageEffect" On="hero" Amount="500"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe" Refused="Unavailable"/>
      <li Class="Core.Wait" Time="3"/>
      <li Class="Core.Expect" That="alive(hero)"/>
      <li Class="Core.Expect" That="hero.health" Is="100"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ASpellResurrectsAnAlly">
    <Description>It can be aimed only at the dead.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"/>
      <li Class="Core.Use" Who="hero" Ability="Raise" On="ally" Refused="BadTarget"/>
      <li Class="Core.DamageEffect" On="ally" Amount="500"/>
      <li Class="Core.Use" Who="hero" Ability="Raise" On="ally"/>
      <li Class="Core.Expect" That="ally.health" Is="250"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnAuraBuffsAlliesWhileTheyAreNear">
    <Description>It pulses each second, and its buff lasts 1.05.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero" At="cell(1, 0)"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe" At="cell(0, 1)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Banner"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.Expect" That="ally.attack" Is="15"/>
      <li Class="Core.Expect" That="foe.attack" Is="20"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.Expect" That="ally.attack" Is="15"/>
      <li Class="Core.MoveEffect" On="ally" To="cell(9, 9)"/>
      <li Class="Core.Wait" Time="1.1"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.Expect" That="ally.attack" Is="10"/>
    </Steps>
  </ScenarioDef>
</Defs>
