<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="Infection" Duration="10">
    <AutoApply If="%.poison >= 5 and %.bleed >= 5" Cooldown="1"/>
    <Handlers>
      <li Event="Apply"><Effect Class="Core.DamageEffect" Amount="10"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="CatSpeed">
    <Held><li Class="Core.StatEffect" Stat="Pace" Add="5"/></Held>
  </ModifierDef>

  <ModifierDef Id="CatHaste"/>

  <ModifierDef Id="CatAspect" Duration="10">
    <AutoApply If="has(CatSpeed) and has(CatHaste)"/>
    <Held><li Class="Core.StatEffect" Stat="Pace" Add="10"/></Held>
  </ModifierDef>

  <ModifierDef Id="Giant" Duration="10">
    <AutoApply If="%.health >= 10000" Cooldown="60"/>
    <Held><li Class="Core.StatEffect" Stat="Attack" Mul="2"/></Held>
  </ModifierDef>

  <ModifierDef Id="Gas" Duration="10"/>

  <ModifierDef Id="Torched" Duration="3"/>

  <ModifierDef Id="Explosion" Duration="0">
    <Description>Gas explodes by either of two recipes: heat that has built up, or an open flame.</Description>
    <AutoApply If="has(Gas) and (%.heat >= 10 or has(Torched))" Cooldown="5"/>
    <Handlers>
      <li Event="Apply"><Effect Class="Core.RemoveEffect" Modifier="Gas"/></li>
      <li Event="Apply"><Effect Class="Core.DamageEffect" Amount="100" Type="Fire"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Feverish" Grace="1" CheckEvery="0.5">
    <Description>Lasts while the heat does, and a second longer.</Description>
    <AutoApply If="%.heat >= 30"/>
    <Requires>%.heat >= 30</Requires>
    <Held><li Class="Core.StatEffect" Stat="Pace" Sub="1"/></Held>
  </ModifierDef>
</Defs>
