<?xml version="1.0" encoding="UTF-8"?>
<!-- Rules whose results show the order of layers, handlers, watchers and timers, and every roll. -->
<Defs>
  <StatDef Id="Mood"/>
  <StatDef Id="Fever" Pool="true" Decay="2" Linger="1" Max="50"/>

  <ModifierDef Id="Calm" Duration="6" Interval="1" WhenUnmet="Suspend">
    <Requires>%.health > 0.8 * %.maxHealth or %.fever > 5</Requires>
    <Held><li Class="Core.StatEffect" Stat="Mood" Set="1"/></Held>
    <Handlers>
      <li Event="TakeDamage"><Effect Class="Core.StatEffect" Stat="Fever" Add="1d6"/></li>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="1d4 + %.mood"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Rage" Duration="1d6 + 3" Interval="1" Stacking="PerStack" MaxStacks="3" PerSource="true">
    <Parameters><li Name="fury" Default="1d20"/></Parameters>
    <Held><li Class="Core.StatEffect" Stat="Mood" Set="fury + stacks"/></Held>
    <Handlers>
      <li Event="TakeDamage" Cooldown="2" Charges="2"><Effect Class="Core.HealEffect" Amount="1d8"/></li>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="source.mood + 1d2"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Poise" WhenUnmet="Suspend">
    <Requires>%.speed > 50 and %.health > 0.9 * %.maxHealth</Requires>
    <Held><li Class="Core.StatEffect" Stat="Mood" Set="7"/></Held>
  </ModifierDef>

  <ModifierDef Id="Pride">
    <Requires>%.health > 0.9 * %.maxHealth</Requires>
    <Handlers>
      <li Event="Remove"><Effect Class="Core.HealEffect" Amount="1d3"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Vanity" ParentName="Pride"/>

  <ModifierDef Id="Hope" ParentName="Pride" Grace="2"/>

  <ModifierDef Id="Shiver" Duration="1">
    <AutoApply If="%.fever > 3" Chance="0.3" Cooldown="2"/>
  </ModifierDef>

  <ItemDef Id="Charm">
    <Handlers>
      <li Event="Drink" Uses="2"><Effect Class="Core.StatEffect" Stat="Fever" Add="1d4"/></li>
    </Handlers>
    <Aspects>
      <li Class="Core.EquipmentAspect">
        <Aspects>
          <li Class="Core.Trait" Modifier="Rage"><Args><fury>3</fury></Args></li>
          <li Class="Core.Trait" Modifier="Rage"/>
          <li Class="Core.Trait" Modifier="Poise"/>
          <li Class="Core.Trait" Modifier="Calm"/>
        </Aspects>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="Amulet" ParentName="Charm"/>
</Defs>
