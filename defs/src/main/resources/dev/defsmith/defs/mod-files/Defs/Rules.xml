<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="MaxHealth" Default="100" Min="1"><Label>Max health</Label></StatDef>
  <StatDef Id="Health" Pool="true" Min="0" Max="%.maxHealth"><Label>Health</Label></StatDef>
  <StatDef Id="Speed" Default="100" Min="0"><Label>Speed</Label></StatDef>

  <!-- The life of a modifier. -->
  <EventDef Id="Apply" Lifecycle="true"/>
  <EventDef Id="Refresh" Lifecycle="true"/>
  <EventDef Id="Stack" Lifecycle="true"/>
  <EventDef Id="Interval" Lifecycle="true"/>
  <EventDef Id="Expire" Lifecycle="true"/>
  <EventDef Id="Remove" Lifecycle="true"/>

  <!-- A hit, in order. -->
  <EventDef Id="DealDamage" Values="amount"/>
  <EventDef Id="TakeDamage" Values="amount"/>
  <EventDef Id="Damaged" Values="amount, lost"/>
  <EventDef Id="DealtDamage" Values="amount, lost"/>
  <EventDef Id="Dying"/>
  <EventDef Id="Died"/>
  <EventDef Id="Killed"/>

  <EventDef Id="TakeHealing" Values="amount"/>
  <EventDef Id="Healed" Values="amount"/>

  <!-- For abilities to raise. -->
  <EventDef Id="Use"/>
  <EventDef Id="Attack"/>
  <EventDef Id="Attacked"/>
  <EventDef Id="Cast"/>
  <EventDef Id="Drink"/>
  <EventDef Id="Throw"/>

  <EventDef Id="Obtained"/>
  <EventDef Id="SteppedOn"/>

  <MapDef Id="Map"/>
  <CharaDef Id="Character"/>

  <!-- What a stun blocks. -->
  <TagDef Id="Action"/>

  <AbilityDef Id="Drink" Event="Drink">
    <Label>Drink</Label>
    <Tags><li>Action</li></Tags>
    <Targets><li Class="Core.ItemTarget" Range="1"/></Targets>
    <Effect Class="Core.DrinkEffect"/>
  </AbilityDef>

  <AbilityDef Id="Throw" Event="Throw">
    <Label>Throw</Label>
    <Tags><li>Action</li></Tags>
    <Targets>
      <li Class="Core.ItemTarget"/>
      <li Class="Core.CellTarget" Name="where" Range="6" Sight="true"/>
    </Targets>
    <Effect Class="Core.ThrowEffect" At="where"/>
  </AbilityDef>
</Defs>
