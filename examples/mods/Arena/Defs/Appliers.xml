<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="Stinger">
    <Handlers>
      <li Event="Attack"><Effect Class="Core.ApplyEffect" Modifier="Sting"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="GentleTouch">
    <Handlers>
      <li Event="Attack"><Effect Class="Core.HealEffect" Amount="10"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Spiked">
    <Handlers>
      <li Event="Attacked"><Effect Class="Core.ApplyEffect" Modifier="Rupture" On="source"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="SlowStinger">
    <Handlers>
      <li Event="Attack" Cooldown="1"><Effect Class="Core.ApplyEffect" Modifier="Sting"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="LuckyStinger">
    <Parameters><li Name="odds" Default="0.5" Min="0" Max="1"/></Parameters>
    <Handlers>
      <li Event="Attack" Chance="odds"><Effect Class="Core.ApplyEffect" Modifier="Sting"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Spellweaver">
    <Handlers>
      <li Event="Cast" If="enemy(target)"><Effect Class="Core.ApplyEffect" Modifier="Sting"/></li>
      <li Event="Cast" If="ally(target)"><Effect Class="Core.ApplyEffect" Modifier="Might"/></li>
      <li Event="Cast" If="target == owner"><Effect Class="Core.ApplyEffect" Modifier="Mark"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="ManaBurn" Interval="1" Stacking="Shared">
    <Gate><Cost><Mana>5</Mana></Cost></Gate>
    <Handlers>
      <li Event="Apply"><Effect Class="Core.DamageEffect" Amount="5"/></li>
      <li Event="Stack"><Effect Class="Core.DamageEffect" Amount="5"/></li>
      <li Event="Interval">
        <Cost><Mana>5</Mana></Cost>
        <Effect Class="Core.DamageEffect" Amount="5"/>
      </li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Flagged"/>

  <ModifierDef Id="Frozen"/>

  <ModifierDef Id="Shatter">
    <Handlers>
      <li Event="Apply" If="has(Flagged) and has(Frozen)"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>
</Defs>
