<?xml version="1.0" encoding="UTF-8"?>
<!-- The mod under which world.xml was saved. -->
<Defs>
  <StatDef Id="Fever" Pool="true" Decay="1" Linger="2"/>

  <CharaDef Id="Knight" Team="Keep">
    <Stats><Health>200</Health></Stats>
    <Abilities><li>Shout</li></Abilities>
  </CharaDef>

  <AbilityDef Id="Shout">
    <Gate Cooldown="10"/>
    <Effect Class="Core.HealEffect" Amount="1"/>
  </AbilityDef>

  <ModifierDef Id="Bleed" Duration="4" Interval="1" Stacking="PerStack" MaxStacks="3">
    <Parameters><li Name="depth" Default="1d1000"/></Parameters>
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="stacks"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Proud" WhenUnmet="Suspend">
    <Requires>%.health >= %.maxHealth</Requires>
    <Held><li Class="Core.StatEffect" Stat="Speed" Add="1000"/></Held>
  </ModifierDef>

  <ModifierDef Id="Hopeful" Grace="3">
    <Requires>%.health >= %.maxHealth</Requires>
  </ModifierDef>

  <ModifierDef Id="Delirious" CheckEvery="1">
    <AutoApply If="%.fever > 100"/>
  </ModifierDef>

  <ItemDef Id="Mail">
    <Aspects>
      <li Class="Core.EquipmentAspect">
        <Held><li Class="Core.StatEffect" Stat="Speed" Sub="10"/></Held>
        <Handlers>
          <li Event="Healed" Uses="5"><Effect Class="Core.StatEffect" Stat="Fever" Add="5"/></li>
        </Handlers>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="Flask">
    <Aspects>
      <li Class="Core.FiltrationBottleAspect" Servings="3">
        <Aspects>
          <li Class="Core.PotionAspect"><Params/><Effect Class="Core.CompositeEffect"/></li>
        </Aspects>
      </li>
    </Aspects>
  </ItemDef>
</Defs>
