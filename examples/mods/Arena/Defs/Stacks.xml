<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="Overload" MaxStacks="2">
    <Handlers>
      <li Event="Stack" If="stacks == 2"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Rhythm" Stacking="Shared">
    <Handlers>
      <li Event="Stack" If="every(2)"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Venom" Interval="1" Stacking="Shared">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5 + 2 * stacks"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Frenzy" Duration="5" Stacking="Shared">
    <Description>Stack n adds 5 + 2n attack.</Description>
    <Held><li Class="Core.StatEffect" Stat="Attack" Add="stacks * (6 + stacks)"/></Held>
  </ModifierDef>

  <ModifierDef Id="Momentum" Duration="5" Stacking="PerStack">
    <Held><li Class="Core.StatEffect" Stat="Attack" Add="5 * stacks"/></Held>
  </ModifierDef>

  <ModifierDef Id="Brittle" Stacking="Shared">
    <Handlers>
      <li Event="Stack" If="stacks == 2"><Effect Class="Core.RemoveEffect"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Concussion" Duration="10" Stacking="Shared">
    <Handlers>
      <li Event="Stack" If="every(4)"><Effect Class="Core.ApplyEffect" Modifier="Silenced" Duration="4"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Chill" Duration="2 * stacks" MaxStacks="5"/>

  <ModifierDef Id="Grudge" Duration="5" MaxStacks="2" PerSource="true">
    <Held><li Class="Core.StatEffect" Stat="Attack" Sub="stacks"/></Held>
  </ModifierDef>

  <ModifierDef Id="Rupture" Stacking="Shared">
    <Handlers>
      <li Event="Stack" If="every(5)"><Effect Class="Core.ApplyEffect" Modifier="Fumbling"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Fumbling" Stacking="Shared">
    <Handlers>
      <li Event="Stack" If="every(2)"><Effect Class="Core.ApplyEffect" Modifier="Disarmed" Duration="5"/></li>
    </Handlers>
  </ModifierDef>
</Defs>
