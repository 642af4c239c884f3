<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AttacksApplyAModifier">
    <Description>The attack deals 10, and the modifier 5.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Stinger"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="985"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AppliersRunBeforeTheHit">
    <Description>The healing is lost on a foe who is not hurt yet.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="GentleTouch"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="StacksOnAttackersEndInADisarm">
    <Description>Every fifth Rupture adds a Fumbling, and every second of those disarms.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Spiked"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero" Refused="Blocked"/>
      <li Class="Core.Expect" That="hero.health" Is="300"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Use" Who="foe" Ability="Attack" On="hero"/>
      <li Class="Core.Expect" That="hero.health" Is="280"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ASpellHurtsEnemiesAndHealsAllies">
    <Description>5 either way.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"><Stats><Health>495</Health></Stats></li>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"><Stats><Health>995</Health></Stats></li>
      <li Class="Core.Use" Who="hero" Ability="Judgement" On="foe"/>
      <li Class="Core.Use" Who="hero" Ability="Judgement" On="ally"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
      <li Class="Core.Expect" That="ally.health" Is="500"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="CastAppliersTellSelfAllyAndEnemyApart">
    <Description>Each kind of target gets another modifier.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Mage"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Spellweaver"/>
      <li Class="Core.Use" Who="hero" Ability="Spark" On="foe"/>
      <li Class="Core.Use" Who="hero" Ability="Spark" On="ally"/>
      <li Class="Core.Use" Who="hero" Ability="Spark" On="hero"/>
      <li Class="Core.Expect" That="foe.health" Is="990"/>
      <li Class="Core.Expect" That="ally.attack" Is="15"/>
      <li Class="Core.Expect" That="ally.health" Is="495"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
      <li Class="Core.Expect" That="has(hero, Mark) and not has(ally, Mark) and not has(foe, Mark)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnApplierWaitsForItsCooldown">
    <Description>It fires at most once a second.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="SlowStinger"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="985"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="975"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="960"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnApplierFiresByChance">
    <Description>At 0.5 a roll of 0.3 hits and one of 0.7 misses. Chance 0 never fires, and chance 1 always does.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="LuckyStinger"/>
      <li Class="Core.Rolls" Values="0.3, 0.7, 0, 0.999"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="985"/>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="975"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="LuckyStinger"><Args><odds>0</odds></Args></li>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="965"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="LuckyStinger"><Args><odds>1</odds></Args></li>
      <li Class="Core.Use" Who="hero" Ability="Attack" On="foe"/>
      <li Class="Core.Expect" That="foe.health" Is="950"/>
    </Steps>
  </ScenarioDef>
</Defs>
