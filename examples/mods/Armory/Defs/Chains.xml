<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Strength" Default="10"/>
  <StatDef Id="Stamina" Pool="true" Default="10" Min="0"/>

  <TagDef Id="Hand"/>
  <TagDef Id="Body"/>

  <CharaDef Id="Knight">
    <Abilities><li>Strike</li></Abilities>
  </CharaDef>

  <AbilityDef Id="Strike" Event="Attack">
    <Gate><Cost><Stamina>1</Stamina></Cost></Gate>
    <Targets><li Class="Core.UnitTarget" Range="1" MinRange="1"/></Targets>
    <Handlers>
      <li Event="Attack" Priority="5"><Effect Class="Core.CueEffect" Cue="skill"/></li>
    </Handlers>
    <Effect Class="Core.DamageEffect" Amount="source.strength"/>
  </AbilityDef>

  <!-- One def serves for every level. -->
  <ModifierDef Id="CoolAttack">
    <Parameters>
      <li Name="level" Type="Integer" Default="1" Min="1" Max="5" Description="Each level adds 3 damage."/>
    </Parameters>
    <Handlers>
      <li Event="Attack" Priority="10"><Effect Class="Core.CueEffect" Cue="item"/></li>
      <li Event="DealDamage"><Effect Class="Core.EventEffect" Add="3 * level"/></li>
    </Handlers>
  </ModifierDef>

  <ItemDef Id="CoolSword">
    <Aspects>
      <li Class="Core.EquipmentAspect" Slot="Hand">
        <Aspects><li Class="Core.Trait" Key="cool" Modifier="CoolAttack"/></Aspects>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="CoolerSword" ParentName="CoolSword">
    <Aspects>
      <li Class="Core.EquipmentAspect">
        <Aspects><li Key="cool"><Args><level>2</level></Args></li></Aspects>
      </li>
    </Aspects>
  </ItemDef>

  <!-- Jobs are modifiers. -->
  <ModifierDef Id="Duellist">
    <Handlers>
      <li Event="Attack" Priority="20"><Effect Class="Core.CueEffect" Cue="job"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Cleric">
    <Description>Her strikes heal in place of the built-in damage.</Description>
    <Handlers>
      <li Event="Attack" Priority="15">
        <Effect Class="Core.CompositeEffect">
          <li Class="Core.HealEffect" Amount="5"/>
          <li Class="Core.StopEffect"/>
        </Effect>
      </li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Pacifist">
    <Handlers>
      <li Event="Attack" Priority="100"><Effect Class="Core.StopEffect" Cancel="true"/></li>
    </Handlers>
  </ModifierDef>
</Defs>
