<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="HunkeringNeedsCover">
    <Description>It cannot be applied without cover, and ends when the cover is lost.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="Hunkered"/>
      <li Class="Core.Expect" That="sectoid.defense" Is="0"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="HalfCover"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="Hunkered"/>
      <li Class="Core.Expect" That="sectoid.defense" Is="20"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="FullCover"/>
      <li Class="Core.RemoveEffect" On="sectoid" Modifier="HalfCover"/>
      <li Class="Core.Expect" That="sectoid.defense" Is="20"/>
      <li Class="Core.RemoveEffect" On="sectoid" Modifier="FullCover"/>
      <li Class="Core.Expect" That="not has(sectoid, Hunkered)"/>
      <li Class="Core.Expect" That="sectoid.defense" Is="0"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AcidHalvesMobilityForThreeTurns">
    <Description>The layer reads the value beneath it, boots included, and never compounds.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="Acided"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="5.5"/>
      <li Class="Core.Expect" That="sectoid.aim" Is="45"/>
      <li Class="Core.Spawn" Name="boots" Item="Boots" At="sectoid"/>
      <li Class="Core.Equip" Who="sectoid" What="boots"/>
      <li Class="Core.Wait" Time="2"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="7"/>
      <li Class="Core.Explain" Who="sectoid" Stat="Mobility"/>
      <li Class="Core.Equip" Who="sectoid" What="boots" Off="true"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="11"/>
      <li Class="Core.Expect" That="sectoid.aim" Is="65"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="FireRepeatsAndIsNotRefunded">
    <Description>5 health at the end of each of three turns.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="OnFire"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="sectoid.health" Is="95"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="sectoid.health" Is="90"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="sectoid.health" Is="85"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="sectoid.health" Is="85"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AddedSharesReadTheBase">
    <Description>Two of +20% are +40%.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="Adrenaline"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="13.2"/>
      <li Class="Core.ApplyEffect" On="sectoid" Modifier="Adrenaline"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="15.4"/>
      <li Class="Core.RemoveEffect" On="sectoid" Modifier="Adrenaline"/>
      <li Class="Core.Expect" That="sectoid.mobility" Is="11"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="RollsAreMadeOnceAndKept">
    <Description>Aim is rolled on creation, and the bonus on application.</Description>
    <Steps>
      <li Class="Core.Rolls" Values="0, 0.9, 0.5, 0.9"/>
      <li Class="Core.Spawn" Name="soldier" Chara="Soldier"/>
      <li Class="Core.Expect" That="soldier.aim" Is="60 + 1 + 6"/>
      <li Class="Core.ApplyEffect" On="soldier" Modifier="Inspired"/>
      <li Class="Core.Expect" That="soldier.will" Is="44"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="soldier.will" Is="44"/>
      <li Class="Core.Expect" That="soldier.aim" Is="67"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnAttributeIsSuspendedWhileItsRequirementIsUnmet">
    <Description>Line of sight is tested once a turn.</Description>
    <Map>
      <li>..#..</li>
      <li>..#..</li>
      <li>.....</li>
    </Map>
    <Steps>
      <li Class="Core.Spawn" Name="soldier" Chara="Soldier" At="cell(0, 0)"><Stats><Aim>50</Aim></Stats></li>
      <li Class="Core.Spawn" Name="sectoid" Chara="Sectoid" At="cell(4, 0)"/>
      <li Class="Core.ApplyEffect" On="soldier" Modifier="Concealed"/>
      <li Class="Core.Expect" That="soldier.aim" Is="60"/>
      <li Class="Core.MoveEffect" On="sectoid" To="cell(0, 2)"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="soldier.aim" Is="50"/>
      <li Class="Core.MoveEffect" On="sectoid" To="cell(4, 0)"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="soldier.aim" Is="60"/>
    </Steps>
  </ScenarioDef>
</Defs>
