<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="AShatteredPotionLeavesAnEgg">
    <Description>Stepping on the egg hatches a putit, on which the potion acts.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Adventurer" At="cell(0, 0)"/>
      <li Class="Core.ApplyEffect" On="hero" Modifier="PutitWhisperer"/>
      <li Class="Core.Spawn" Name="elixir" Item="Elixir" At="hero"/>
      <li Class="Core.Throw" Who="hero" What="elixir" At="cell(3, 0)"/>
      <li Class="Core.Expect" That="is(thing(cell(3, 0)), PutitEgg)"/>
      <li Class="Core.MoveEffect" On="hero" To="cell(3, 0)"/>
      <li Class="Core.Expect" That="hero.health" Is="100"/>
      <li Class="Core.Expect" That="is(occupant(cell(2, 0)), Putit)"/>
      <li Class="Core.Expect" That="occupant(cell(2, 0)).health" Is="10 + 60"/>
    </Steps>
  </ScenarioDef>
</Defs>
