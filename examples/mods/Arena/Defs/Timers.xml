<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="Sting">
    <Handlers>
      <li Event="Apply"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Scorch" Interval="1">
    <Handlers>
      <li Event="Apply"><Effect Class="Core.DamageEffect" Amount="10"/></li>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="10"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="TimeBomb" Duration="5">
    <Handlers>
      <li Event="Expire"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Might" Duration="5">
    <Held><li Class="Core.StatEffect" Stat="Attack" Add="5"/></Held>
  </ModifierDef>

  <ModifierDef Id="Mark" Duration="5" Refresh="None"/>

  <ModifierDef Id="SlowBurn" Duration="5" Interval="5">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Wound" Duration="5" Interval="1" Stacking="Copies">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Smoulder" Duration="5" Interval="1">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="2"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Curse" Duration="5" Refresh="Extend" MaxDuration="8">
    <Handlers>
      <li Event="Refresh"><Effect Class="Core.DamageEffect" Amount="1"/></li>
      <li Event="Remove"><Effect Class="Core.DamageEffect" Amount="10"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Fuse" Interval="2" ResetInterval="true">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>
</Defs>
