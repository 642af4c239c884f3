<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="TheSectoidHasStatsATraitAnAbilityAndASystem">
    <Description>Its will falls for each enemy that it sees.</Description>
    <Map>
      <li>..#..</li>
      <li>..#..</li>
      <li>.....</li>
    </Map>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid" At="cell(0, 0)"/>
      <li Class="Core.Expect" That="sectoid.health" Is="100"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="11"/>
      <li Class="Core.Expect" That="sectoid.will" Is="40"/>
      <li Class="Core.Spawn" Name="seen" Chara="Soldier" At="cell(0, 2)"/>
      <li Class="Core.Spawn" Name="hidden" Chara="Soldier" At="cell(4, 0)"/>
      <li Class="Core.Expect" That="sectoid.will" Is="39"/>
      <li Class="Core.Use" Who="sectoid" Ability="SpitAcid" On="hidden" Refused="BadTarget"/>
      <li Class="Core.Use" Who="sectoid" Ability="SpitAcid" On="seen"/>
      <li Class="Core.Expect" That="time-left(seen, Acided)" Is="2"/>
      <li Class="Core.DamageEffect" On="sectoid" Amount="2"/>
      <li Class="Core.DamageEffect" On="sectoid" Amount="3"/>
      <li Class="Core.Expect" That="sectoid.health" Is="97"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EachSideCountsItsOwnTurns">
    <Description>A modifier runs on the clock of whoever has it.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="soldier" Chara="Soldier" Clock="squad"/>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid" Clock="aliens"/>
      <li Class="Core.ApplyEffect" On="soldier" Modifier="OnFire"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="OnFire"/>
      <li Class="Core.Wait" Time="2" Clock="aliens"/>
      <li Class="Core.Expect" That="soldier.health" Is="100"/>
      <li Class="Core.Expect" That="sectoid.health" Is="90"/>
      <li Class="Core.Wait" Time="1" Clock="squad"/>
      <li Class="Core.Expect" That="soldier.health" Is="95"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AMapHasAspectsOfItsOwn">
    <Description>Every fifth turn, the ship sets everyone on fire.</Description>
    <Map Def="BurningShip"/>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid"/>
      <li Class="Core.Wait" Time="5"/>
      <li Class="Core.Expect" That="has(sectoid, OnFire)"/>
      <li Class="Core.Wait" Time="3"/>
      <li Class="Core.Expect" That="sectoid.health" Is="85"/>
    </Steps>
  </ScenarioDef>
</Defs>
