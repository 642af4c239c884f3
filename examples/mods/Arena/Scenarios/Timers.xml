<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AnApplyHandlerRunsOnEveryApplication">
    <Description>5 damage on apply, applied twice.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Sting"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Sting"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DamageOnApplyAndOnEachInterval">
    <Description>10 damage at once, and each second.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Scorch"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="480"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnExpireHandlerRunsOnce">
    <Description>5 damage when a 5 second timer ends.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="TimeBomb"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ATimedBuffReverts">
    <Description>+5 attack for 5 seconds.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Expect" That="hero.attack" Is="10"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ANonStackingBuffCountsOnce">
    <Description>+5 attack, applied twice.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.Expect" That="hero.attack" Is="15"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="OnlyARefreshingModifierOutlivesItsFirstDuration">
    <Description>Two modifiers of 5 seconds are applied again at 4.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Mark"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Might"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Mark"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.Expect" That="has(hero, Might)"/>
      <li Class="Core.Expect" That="not has(hero, Mark)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ARefreshLeavesTheIntervalRunning">
    <Description>5 damage each 5 seconds, applied again at 4.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="SlowBurn"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="SlowBurn"/>
      <li Class="Core.Wait" Time="4"/>
      <li Class="Core.Expect" That="has(hero, SlowBurn)"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ARefreshCanRestartTheInterval">
    <Description>5 damage each 2 seconds, applied again at 1.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Fuse"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Fuse"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="500"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ExtensionStopsAtItsCap">
    <Description>Applying it again adds 5 seconds, up to 8. It also hurts on refresh and on removal.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Curse"/>
      <li Class="Core.Wait" Time="3"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Curse"/>
      <li Class="Core.Expect" That="time-left(hero, Curse)" Is="7"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Curse"/>
      <li Class="Core.Expect" That="time-left(hero, Curse)" Is="8"/>
      <li Class="Core.Expect" That="hero.health" Is="498"/>
      <li Class="Core.RemoveEffect" On="hero" Modifier="Curse"/>
      <li Class="Core.Expect" That="hero.health" Is="488"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="IndependentCopiesEachRunTheirCourse">
    <Description>5 damage each second for 5, applied at 0 and at 1.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Wound"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="495"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Wound"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="485"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="475"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="465"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="455"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="hero.health" Is="450"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DamageOverTimeIsTheSameAtAnyStepSize">
    <Description>2 damage each second for 5 is always 10.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="5" Step="5"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="5" Step="2.5"/>
      <li Class="Core.Expect" That="hero.health" Is="480"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="5" Step="1"/>
      <li Class="Core.Expect" That="hero.health" Is="470"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="5" Step="1 / 60"/>
      <li Class="Core.Expect" That="hero.health" Is="460"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="5" Step="1 / 144"/>
      <li Class="Core.Expect" That="hero.health" Is="450"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DamageOverTimeIsTheSameAcrossASave">
    <Description>Saved and restored at 2, it still does 10 in all, and is gone at 5.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Smoulder"/>
      <li Class="Core.Wait" Time="2" Step="1 / 60"/>
      <li Class="Core.SaveAndRestore"/>
      <li Class="Core.Expect" That="hero.health" Is="496"/>
      <li Class="Core.Wait" Time="2.999"/>
      <li Class="Core.Expect" That="has(hero, Smoulder)"/>
      <li Class="Core.Wait" Time="0.001"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
      <li Class="Core.Expect" That="not has(hero, Smoulder)"/>
    </Steps>
  </ScenarioDef>
</Defs>
