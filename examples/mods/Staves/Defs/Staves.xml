<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <AbilityDef Name="StaffBase" Abstract="true">
    <Tags><li>Action</li></Tags>
    <Gate Uses="20"/>
  </AbilityDef>

  <ItemDef Id="HealStaff"><Abilities><li>Heal</li></Abilities></ItemDef>
  <AbilityDef Id="Heal" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Range="1" If="ally(%) and %.health lt %.maxHealth"/>
    </Targets>
    <Effect Class="Core.HealEffect" Amount="10 + source.mag"/>
  </AbilityDef>

  <ItemDef Id="FortifyStaff"><Abilities><li>Fortify</li></Abilities></ItemDef>
  <AbilityDef Id="Fortify" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Name="allies" Range="source.mag / 2" If="ally(%)" Ask="false"/>
    </Targets>
    <Effect Class="Core.ForEachEffect" In="allies">
      <Effect Class="Core.HealEffect" Amount="10 + source.mag"/>
    </Effect>
  </AbilityDef>

  <ItemDef Id="BarrierStaff"><Abilities><li>Barrier</li></Abilities></ItemDef>
  <AbilityDef Id="Barrier" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Range="1" If="ally(%)"/>
    </Targets>
    <Effect Class="Core.ApplyEffect" Modifier="Barrier"/>
  </AbilityDef>

  <ItemDef Id="TorchStaff"><Abilities><li>Torch</li></Abilities></ItemDef>
  <AbilityDef Id="Torch" ParentName="StaffBase">
    <Targets>
      <li Class="Core.BallTarget" Name="light" Range="source.mag / 2" Radius="2"/>
    </Targets>
    <Effect Class="Core.ForEachEffect" In="light" Each="Cell">
      <Effect Class="Core.RevealEffect" At="%"/>
    </Effect>
  </AbilityDef>

  <!-- A torch that is centred on its user. -->
  <ItemDef Id="LanternStaff"><Abilities><li>Lantern</li></Abilities></ItemDef>
  <AbilityDef Id="Lantern" ParentName="StaffBase">
    <Targets>
      <li Class="Core.BallTarget" Name="light" Radius="source.mag / 2"/>
    </Targets>
    <Effect Class="Core.ForEachEffect" In="light" Each="Cell">
      <Effect Class="Core.RevealEffect" At="%"/>
    </Effect>
  </AbilityDef>

  <ItemDef Id="WarpStaff"><Abilities><li>Warp</li></Abilities></ItemDef>
  <AbilityDef Id="Warp" ParentName="StaffBase">
    <Gate Uses="1"/>
    <Targets>
      <li Class="Core.UnitTarget" Name="who" Range="1" If="ally(%)"/>
      <li Class="Core.CellTarget" Name="where" Range="source.mag / 2" If="empty(%) and passable(who, %)"/>
    </Targets>
    <Effect Class="Core.CompositeEffect">
      <li Class="Core.CueEffect" Cue="vanish" On="who"/>
      <li Class="Core.MoveEffect" On="who" To="where"/>
      <li Class="Core.CueEffect" Cue="appear" At="where"/>
    </Effect>
  </AbilityDef>

  <ItemDef Id="RewarpStaff"><Abilities><li>Rewarp</li></Abilities></ItemDef>
  <AbilityDef Id="Rewarp" ParentName="StaffBase" BreaksItem="true">
    <Gate Uses="2"/>
    <Targets>
      <li Class="Core.CellTarget" Name="where" Range="source.mag / 2" If="empty(%) and passable(owner, %)"/>
    </Targets>
    <Effect Class="Core.MoveEffect" On="owner" To="where"/>
  </AbilityDef>

  <!-- A warp whose range depends on its target. -->
  <ItemDef Id="TossStaff"><Abilities><li>Toss</li></Abilities></ItemDef>
  <AbilityDef Id="Toss" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Name="who" Range="1" If="ally(%)"/>
      <li Class="Core.CellTarget" Name="where" From="who" Range="10 - who.weight" If="empty(%) and passable(who, %)"/>
    </Targets>
    <Effect Class="Core.MoveEffect" On="who" To="where"/>
  </AbilityDef>

  <!-- An attack staff. -->
  <ItemDef Id="SleepStaff"><Abilities><li>Sleep</li></Abilities></ItemDef>
  <AbilityDef Id="Sleep" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Range="source.mag / 2" If="enemy(%)"/>
    </Targets>
    <Effect Class="Core.IfEffect" If="chance(0.3 + 0.05 * (source.mag - %.res))">
      <Then Class="Core.ApplyEffect" Modifier="Asleep"/>
      <Else Class="Core.CueEffect" Cue="miss"/>
    </Effect>
  </AbilityDef>

  <!-- Barrier on one, and healing for everyone near. -->
  <ItemDef Id="SanctuaryStaff"><Abilities><li>Sanctuary</li></Abilities></ItemDef>
  <AbilityDef Id="Sanctuary" ParentName="StaffBase">
    <Targets>
      <li Class="Core.UnitTarget" Range="1" If="ally(%)"/>
      <li Class="Core.UnitTarget" Name="everyone" Range="source.mag / 2" Ask="false"/>
    </Targets>
    <Effect Class="Core.CompositeEffect">
      <li Class="Core.ApplyEffect" Modifier="Barrier"/>
      <li Class="Core.ForEachEffect" In="everyone">
        <Effect Class="Core.HealEffect" Amount="10 + source.mag"/>
      </li>
    </Effect>
  </AbilityDef>

  <ItemDef Id="BoltStaff"><Abilities><li>Bolt</li></Abilities></ItemDef>
  <AbilityDef Id="Bolt" ParentName="StaffBase">
    <Targets>
      <li Class="Core.LineTarget" Name="line" Range="4" Sight="true"/>
    </Targets>
    <Effect Class="Core.ForEachEffect" In="line">
      <Effect Class="Core.DamageEffect" Amount="source.mag"/>
    </Effect>
  </AbilityDef>

  <ItemDef Id="FlameStaff"><Abilities><li>Flame</li></Abilities></ItemDef>
  <AbilityDef Id="Flame" ParentName="StaffBase">
    <Targets>
      <li Class="Core.ConeTarget" Name="cone" Range="4" Angle="90"/>
    </Targets>
    <Effect Class="Core.ForEachEffect" In="cone" If="enemy(%)">
      <Effect Class="Core.DamageEffect" Amount="source.mag"/>
    </Effect>
  </AbilityDef>

  <!-- Its step picks an item, which is on no square. -->
  <ItemDef Id="IdentifyStaff"><Abilities><li>Identify</li></Abilities></ItemDef>
  <AbilityDef Id="Identify" ParentName="StaffBase">
    <Targets>
      <li Class="Core.ItemTarget" Name="chosen" If="% != item"/>
    </Targets>
    <Effect Class="Core.CueEffect" Cue="identified" On="chosen"/>
  </AbilityDef>
</Defs>
