<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AnEffectFiresOnceAtTheStackCap">
    <Description>5 damage on reaching 2 stacks.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Overload"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Overload"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Overload"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Overload"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnEffectFiresOnEverySecondStack">
    <Description>5 damage on every second stack.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Rhythm"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Rhythm"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Rhythm"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Rhythm"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="StacksScaleIntervalDamage">
    <Description>Each second deals 5 + 2 per stack.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Venom"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="493"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Venom"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="484"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="GrowingStacksRevertExactly">
    <Description>Stack n adds 5 + 2n attack.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="17"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="26"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EachStackCanHaveItsOwnTimer">
    <Description>+5 attack for each stack, gained at 0 and at 1.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Momentum"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Momentum"/>
      <li Class="Core.Expect" That="hero.attack" Is="20"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EachStackRestartsASharedTimer">
    <Description>Stacks at 0, 4 and 8 all end at 13.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="17"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="26"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="37"/>
      <li Class="Core.Wait" Time="4.9"/>
      <li Class="Core.Expect" That="hero.attack" Is="37"/>
      <li Class="Core.Wait" Time="0.1"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Frenzy"/>
      <li Class="Core.Expect" That="hero.attack" Is="17"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AModifierRemovesItselfAtTwoStacks">
    <Description>Present after one application, and gone after two.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Brittle"/>
      <li Class="Core.Expect" That="has(hero, Brittle)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Brittle"/>
      <li Class="Core.Expect" That="not has(hero, Brittle)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EveryFourthHitSilences">
    <Description>The counter lasts 10 seconds, and each hit refreshes it.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Concussion"/>
      <li Class="Core.Wait" Time="8.1"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Concussion"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Concussion"/>
      <li Class="Core.Wait" Time="8.1"/>
      <li Class="Core.Expect" That="not has(hero, Silenced)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Concussion"/>
      <li Class="Core.Expect" That="time-left(hero, Silenced)" Is="4"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="StacksScaleTheDuration">
    <Description>2 seconds for each stack.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Chill"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Chill"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Chill"/>
      <li Class="Core.Expect" That="time-left(hero, Chill)" Is="6"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EachSourceHasItsOwnStacks">
    <Description>The cap of 2, and the timer, count for each source.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"/>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.Do" By="hero" On="foe"><Effect Class="Core.ApplyEffect" Modifier="Grudge"/></li>
      <li Class="Core.Do" By="hero" On="foe"><Effect Class="Core.ApplyEffect" Modifier="Grudge"/></li>
      <li Class="Core.Do" By="hero" On="foe"><Effect Class="Core.ApplyEffect" Modifier="Grudge"/></li>
      <li Class="Core.Wait" Time="2"/>
      <li Class="Core.Do" By="ally" On="foe"><Effect Class="Core.ApplyEffect" Modifier="Grudge"/></li>
      <li Class="Core.Expect" That="foe.attack" Is="17"/>
      <li Class="Core.Wait" Time="3"/>
      <li Class="Core.Expect" That="foe.attack" Is="19"/>
    </Steps>
  </ScenarioDef>
</Defs>
