<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Aim" Default="65"/>
  <StatDef Id="Defense"/>
  <StatDef Id="Mobility" Default="12" Min="0"/>
  <StatDef Id="Will" Default="40"/>

  <TagDef Id="Feet"/>

  <CharaDef Id="Soldier" Team="Squad">
    <Stats><Aim>60 + 2d6</Aim></Stats>
  </CharaDef>

  <CharaDef Id="Sectoid" Team="Aliens">
    <Label>Sectoid</Label>
    <Description>Ayyy Lmao</Description>
    <Stats><Health>100</Health><Mobility>11</Mobility></Stats>
    <Traits><li>Skittish</li></Traits>
    <Abilities><li>SpitAcid</li></Abilities>
    <Aspects>
      <!-- A system: it shakes off any hit of less than 3. -->
      <li Class="Core.BasicAspect">
        <Handlers>
          <li Event="TakeDamage" If="event.amount lt 3"><Effect Class="Core.StopEffect"/></li>
        </Handlers>
      </li>
    </Aspects>
  </CharaDef>

  <!-- Cost, cooldown and targeting belong to the ability, which can also set the time to live. -->
  <AbilityDef Id="SpitAcid">
    <Gate Cooldown="2"/>
    <Targets><li Class="Core.UnitTarget" Range="5" Sight="true" If="enemy(%)"/></Targets>
    <Effect Class="Core.ApplyEffect" Modifier="Acided" Duration="2"/>
  </AbilityDef>

  <ItemDef Id="Boots">
    <Aspects>
      <li Class="Core.EquipmentAspect" Slot="Feet">
        <Held><li Class="Core.StatEffect" Stat="Mobility" Add="3"/></Held>
      </li>
    </Aspects>
  </ItemDef>

  <MapDef Id="BurningShip">
    <Aspects>
      <li Class="Core.Trait" Modifier="SpreadingFire"/>
    </Aspects>
  </MapDef>
</Defs>
