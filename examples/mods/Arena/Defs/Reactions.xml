<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="Thorns" Duration="5">
    <Handlers>
      <li Event="Damaged" If="source != owner"><Effect Class="Core.DamageEffect" On="source" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Echo">
    <Handlers>
      <li Event="Healed"><Effect Class="Core.HealEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Mirror">
    <Handlers>
      <li Event="Damaged" If="source != owner"><Effect Class="Core.DamageEffect" On="source" Amount="event.amount * 0.2"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Bloodlust" Duration="5" Stacking="Shared" Refresh="None">
    <Description>Each kill adds a stack, and what the stacks give ends with it.</Description>
    <Held><li Class="Core.StatEffect" Stat="Attack" Add="2 * (stacks - 1)"/></Held>
    <Handlers>
      <li Event="Killed"><Effect Class="Core.ApplyEffect" Modifier="Bloodlust" On="owner"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="SecondWind">
    <Handlers>
      <li Event="Dying" Uses="1"><Effect Class="Core.HealEffect" Amount="10"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Poise">
    <Held><li Class="Core.StatEffect" Stat="Attack" Add="5"/></Held>
    <Handlers>
      <li Event="Damaged" If="event.amount > %.maxHealth / 2"><Effect Class="Core.RemoveEffect"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Phoenix">
    <Handlers>
      <li Event="Died" Uses="1"><Effect Class="Core.ApplyEffect" Modifier="Ashes"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Ashes" Duration="3">
    <Handlers>
      <li Event="Expire"><Effect Class="Core.ReviveEffect" Health="100"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Banner" Interval="1">
    <Description>An aura.</Description>
    <Handlers>
      <li Event="Interval">
        <Effect Class="Core.ForEachEffect" If="not enemy(%)">
          <Select Class="Core.BallTarget" Radius="2"/>
          <Effect Class="Core.ApplyEffect" Modifier="Might" Duration="1.05"/>
        </Effect>
      </li>
    </Handlers>
  </ModifierDef>
</Defs>
