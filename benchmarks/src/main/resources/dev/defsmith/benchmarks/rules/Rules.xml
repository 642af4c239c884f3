<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Mobility" Default="11"/>
  <StatDef Id="Aim" Default="65"/>
  <StatDef Id="Regeneration"/>
  <StatDef Id="Shouts"/>
  <StatDef Id="Heat" Pool="true" Min="0"/>
  <EventDef Id="Shout"/>

  <CharaDef Id="Unit">
    <Stats><Health>16000000</Health></Stats>
  </CharaDef>

  <CharaDef Id="Mage" ParentName="Unit">
    <Abilities><li>Warp</li><li>Fireball</li><li>Breath</li><li>Beam</li><li>Meteor</li><li>Snipe</li><li>Survey</li></Abilities>
  </CharaDef>

  <ModifierDef Id="Hit">
    <Handlers><li Event="Apply"><Effect Class="DamageEffect" Amount="5"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="StackingHit" ParentName="Hit" Stacking="Shared">
    <Handlers><li Event="Stack"><Effect Class="DamageEffect" Amount="5"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="ComputedHit">
    <Handlers><li Event="Apply"><Effect Class="DamageEffect" Amount="source.aim / 13"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="Armour">
    <Handlers><li Event="TakeDamage"><Effect Class="EventEffect" Sub="1"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="Dot" Duration="5" Interval="1">
    <Handlers><li Event="Interval"><Effect Class="DamageEffect" Amount="2"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="Burn" Duration="5" Interval="1">
    <Handlers>
      <li Event="Apply"><Effect Class="DamageEffect" Amount="10"/></li>
      <li Event="Interval"><Effect Class="DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Buff" Duration="1000000">
    <Held>
      <li Class="StatEffect" Stat="Mobility" Add="%.mobility * 0.2"/>
      <li Class="StatEffect" Stat="Regeneration" Add="0.2 * (1 - %.health / %.maxHealth)"/>
    </Held>
  </ModifierDef>

  <ModifierDef Id="Listening">
    <Handlers>
      <li Event="Shout" If="%.aim > 10"><Effect Class="StatEffect" Stat="Shouts" Add="%.mobility * 0.2 + %.aim"/></li>
    </Handlers>
  </ModifierDef>

  <!-- Runs many classes of effect, so that the JIT cannot assume that there is only one. -->
  <ModifierDef Id="Variety" Duration="0">
    <Handlers>
      <li Event="Apply"><Effect Class="HealEffect" Amount="min(1, %.aim)"/></li>
      <li Event="Apply"><Effect Class="CueEffect" Cue="spark"/></li>
      <li Event="Apply"><Effect Class="StatEffect" Stat="Shouts" Add="1d2"/></li>
      <li Event="Apply"><Effect Class="RaiseEffect" Event="Shout"/></li>
      <li Event="Apply" Chance="0.5">
        <Effect Class="CompositeEffect"><li Class="DamageEffect" Amount="power / 100"/></Effect>
      </li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Gas"/>
  <ModifierDef Id="Explosion" Duration="0">
    <AutoApply If="has(Gas) and %.heat >= 10"/>
    <Handlers>
      <li Event="Apply"><Effect Class="RemoveEffect" Modifier="Gas"/></li>
      <li Event="Apply"><Effect Class="StatEffect" Stat="Heat" Set="0"/></li>
      <li Event="Apply"><Effect Class="DamageEffect" Amount="100"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Rallied" Duration="1.05">
    <Held><li Class="StatEffect" Stat="Aim" Add="5"/></Held>
  </ModifierDef>
  <ModifierDef Id="Banner" Interval="1">
    <Handlers>
      <li Event="Interval">
        <Effect Class="ForEachEffect" If="ally(%)">
          <Select Class="BallTarget" Radius="5"/>
          <Effect Class="ApplyEffect" Modifier="Rallied"/>
        </Effect>
      </li>
    </Handlers>
  </ModifierDef>

  <AbilityDef Id="Warp">
    <Targets>
      <li Class="UnitTarget" Name="who" Range="2" If="ally(%)"/>
      <li Class="CellTarget" Name="where" Range="15" If="empty(%) and passable(who, %)"/>
    </Targets>
    <Effect Class="MoveEffect" On="who" To="where"/>
  </AbilityDef>

  <AbilityDef Id="Fireball">
    <Targets><li Class="BallTarget" Name="blast" Range="15" Radius="4" Sight="true"/></Targets>
    <Effect Class="ForEachEffect" In="blast"><Effect Class="DamageEffect" Amount="0.001"/></Effect>
  </AbilityDef>

  <AbilityDef Id="Breath">
    <Targets><li Class="ConeTarget" Name="cone" Range="15"/></Targets>
    <Effect Class="ForEachEffect" In="cone"><Effect Class="DamageEffect" Amount="0.001"/></Effect>
  </AbilityDef>

  <AbilityDef Id="Beam">
    <Targets><li Class="LineTarget" Name="line" Range="50" Sight="true"/></Targets>
    <Effect Class="ForEachEffect" In="line"><Effect Class="DamageEffect" Amount="0.001"/></Effect>
  </AbilityDef>

  <AbilityDef Id="Meteor">
    <Targets><li Class="BallTarget" Name="blast" Range="100" Radius="4" Sight="true"/></Targets>
    <Effect Class="ForEachEffect" In="blast"><Effect Class="DamageEffect" Amount="0.001"/></Effect>
  </AbilityDef>

  <AbilityDef Id="Snipe">
    <Targets><li Class="UnitTarget" Range="100" Sight="true" If="enemy(%)"/></Targets>
    <Effect Class="DamageEffect" Amount="0.001"/>
  </AbilityDef>

  <AbilityDef Id="Survey">
    <Targets><li Class="BallTarget" Name="view" Radius="30" Sight="true"/></Targets>
    <Effect Class="ForEachEffect" In="view" Each="Cell"><Effect Class="RevealEffect" At="%"/></Effect>
  </AbilityDef>
</Defs>
