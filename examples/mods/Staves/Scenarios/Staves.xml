<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="HealMendsAWoundedAllyBesideTheUser">
    <Description>With nobody to heal there is nothing to aim at.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="HealStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="far" Chara="Fighter" At="cell(5, 7)"/>
      <li Class="Core.Spawn" Name="bandit" Chara="Bandit" At="cell(4, 5)"><Stats><Health>50</Health></Stats></li>
      <li Class="Core.Use" Who="cleric" Ability="Heal" Refused="NoTarget"/>
      <li Class="Core.Spawn" Name="near" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Heal" Candidates="1" Highlight="5" Ask="true" More="false"/>
      <li Class="Core.Use" Who="cleric" Ability="Heal" On="far" Refused="BadTarget"/>
      <li Class="Core.Use" Who="cleric" Ability="Heal" On="near"/>
      <li Class="Core.Expect" That="near.health" Is="67"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="FortifyHealsAllAlliesInRangeWithoutAsking">
    <Description>Mag / 2 rounds down to 3.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="FortifyStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="near" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.Spawn" Name="edge" Chara="Fighter" At="cell(5, 8)"/>
      <li Class="Core.Spawn" Name="far" Chara="Fighter" At="cell(5, 9)"/>
      <li Class="Core.Spawn" Name="bandit" Chara="Bandit" At="cell(4, 5)"><Stats><Health>50</Health></Stats></li>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Fortify" Candidates="2" Ask="false" LegalUses="1"/>
      <li Class="Core.Use" Who="cleric" Ability="Fortify"/>
      <li Class="Core.Expect" That="near.health" Is="67"/>
      <li Class="Core.Expect" That="edge.health" Is="67"/>
      <li Class="Core.Expect" That="far.health" Is="50"/>
      <li Class="Core.Expect" That="bandit.health" Is="50"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="BarrierRaisesResistanceForSevenTurns">
    <Description>It is a modifier like any other.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="BarrierStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="ally" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.Use" Who="cleric" Ability="Barrier" On="ally"/>
      <li Class="Core.Expect" That="ally.res" Is="7"/>
      <li Class="Core.Wait" Time="7"/>
      <li Class="Core.Expect" That="ally.res" Is="0"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="TorchLiftsTheFogWhereItIsAimed">
    <Description>Only for the side of its user.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="TorchStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="bandit" Chara="Bandit" At="cell(0, 0)"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Torch" Candidates="25"/>
      <li Class="Core.Expect" That="not revealed(cleric, cell(10, 5))"/>
      <li Class="Core.Use" Who="cleric" Ability="Torch" On="cell(8, 5)"/>
      <li Class="Core.Expect" That="revealed(cleric, cell(10, 5))"/>
      <li Class="Core.Expect" That="not revealed(cleric, cell(11, 5))"/>
      <li Class="Core.Expect" That="not revealed(cleric, cleric)"/>
      <li Class="Core.Expect" That="not revealed(bandit, cell(10, 5))"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ATorchCanBeCentredOnItsUser">
    <Description>It has one candidate, and does not ask.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="LanternStaff" At="cleric"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Lantern" Candidates="1" Highlight="25" Ask="false"/>
      <li Class="Core.Use" Who="cleric" Ability="Lantern"/>
      <li Class="Core.Expect" That="revealed(cleric, cell(2, 5))"/>
      <li Class="Core.Expect" That="not revealed(cleric, cell(1, 5))"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="WarpPicksAnAllyAndThenASquare">
    <Description>A refused try costs nothing, so its one use is still there. The cues come in order.</Description>
    <Map><li>..#..</li></Map>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(1, 0)"/>
      <li Class="Core.Spawn" Name="staff" Item="WarpStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="ally" Chara="Fighter" At="cell(0, 0)"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Warp" Candidates="1" More="true" LegalUses="10"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Warp" Candidates="10" Highlight="13" More="false"><After><li>ally</li></After></li>
      <li Class="Core.Use" Who="cleric" Ability="Warp" On="ally" Refused="BadTarget"><Then><li>cell(2, 0)</li></Then></li>
      <li Class="Core.Use" Who="cleric" Ability="Warp" On="ally" Refused="BadTarget"/>
      <li Class="Core.Use" Who="cleric" Ability="Warp" On="ally"><Then><li>cell(4, 0)</li></Then></li>
      <li Class="Core.Expect" That="ally == cell(4, 0)"/>
      <li Class="Core.ExpectCues" Are="vanish, move, appear"/>
      <li Class="Core.Use" Who="cleric" Ability="Warp" On="ally" Refused="Spent"><Then><li>cell(0, 0)</li></Then></li>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="RewarpMovesItsUser">
    <Description>To any free square within Mag / 2.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="RewarpStaff" At="cleric"/>
      <li Class="Core.Use" Who="cleric" Ability="Rewarp" On="cell(5, 9)" Refused="BadTarget"/>
      <li Class="Core.Use" Who="cleric" Ability="Rewarp" On="cell(5, 8)"/>
      <li Class="Core.Expect" That="cleric == cell(5, 8)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AWarpsRangeCanDependOnItsTarget">
    <Description>The second step reads the first pick.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="TossStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="light" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.Spawn" Name="heavy" Chara="Fighter" At="cell(4, 5)"><Stats><Weight>9</Weight></Stats></li>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Toss" Candidates="3"><After><li>heavy</li></After></li>
      <li Class="Core.Use" Who="cleric" Ability="Toss" On="heavy" Refused="BadTarget"><Then><li>cell(2, 5)</li></Then></li>
      <li Class="Core.Use" Who="cleric" Ability="Toss" On="light"><Then><li>cell(11, 5)</li></Then></li>
      <li Class="Core.Expect" That="distance(cleric, light)" Is="6"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AnAttackStaffCanMiss">
    <Description>The chance is 65% against no resistance.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="SleepStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="bandit" Chara="Bandit" At="cell(5, 8)"/>
      <li Class="Core.Rolls" Values="0.7, 0.6"/>
      <li Class="Core.Use" Who="cleric" Ability="Sleep" On="bandit"/>
      <li Class="Core.Expect" That="not has(bandit, Asleep)"/>
      <li Class="Core.Use" Who="cleric" Ability="Sleep" On="bandit"/>
      <li Class="Core.Expect" That="has(bandit, Asleep)"/>
      <li Class="Core.ExpectCues" Are="miss, apply"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="OneStaffCastsBarrierAndHealsEveryoneNear">
    <Description>Steps and effects compose.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="SanctuaryStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="ally" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.Spawn" Name="other" Chara="Fighter" At="cell(5, 8)"/>
      <li Class="Core.Spawn" Name="far" Chara="Fighter" At="cell(5, 9)"/>
      <li Class="Core.Use" Who="cleric" Ability="Sanctuary" On="ally"/>
      <li Class="Core.Expect" That="ally.res" Is="7"/>
      <li Class="Core.Expect" That="other.res" Is="0"/>
      <li Class="Core.Expect" That="ally.health" Is="67"/>
      <li Class="Core.Expect" That="other.health" Is="67"/>
      <li Class="Core.Expect" That="far.health" Is="50"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="ALineHitsAllInItUpToAWall">
    <Description>It goes on past the square that is aimed at.</Description>
    <Map><li>...#.</li></Map>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(0, 0)"/>
      <li Class="Core.Spawn" Name="staff" Item="BoltStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="first" Chara="Bandit" At="cell(1, 0)"/>
      <li Class="Core.Spawn" Name="second" Chara="Bandit" At="cell(2, 0)"/>
      <li Class="Core.Spawn" Name="shielded" Chara="Bandit" At="cell(4, 0)"/>
      <li Class="Core.Spawn" Name="beside" Chara="Bandit" At="cell(2, 1)"/>
      <li Class="Core.Use" Who="cleric" Ability="Bolt" On="first"/>
      <li Class="Core.Expect" That="first.health" Is="93"/>
      <li Class="Core.Expect" That="second.health" Is="93"/>
      <li Class="Core.Expect" That="shielded.health" Is="100"/>
      <li Class="Core.Expect" That="beside.health" Is="100"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AConeWidensTowardItsAim">
    <Description>Allies in it are spared by the loop.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="FlameStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="ahead" Chara="Bandit" At="cell(9, 5)"/>
      <li Class="Core.Spawn" Name="edge" Chara="Bandit" At="cell(7, 7)"/>
      <li Class="Core.Spawn" Name="outside" Chara="Bandit" At="cell(6, 7)"/>
      <li Class="Core.Spawn" Name="behind" Chara="Bandit" At="cell(4, 5)"/>
      <li Class="Core.Spawn" Name="ally" Chara="Fighter" At="cell(6, 5)"/>
      <li Class="Core.Use" Who="cleric" Ability="Flame" On="cell(6, 5)"/>
      <li Class="Core.Expect" That="ahead.health" Is="93"/>
      <li Class="Core.Expect" That="edge.health" Is="93"/>
      <li Class="Core.Expect" That="outside.health" Is="100"/>
      <li Class="Core.Expect" That="behind.health" Is="100"/>
      <li Class="Core.Expect" That="ally.health" Is="50"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AStepCanPickAnItem">
    <Description>The candidates are in the inventory, and no square is highlighted.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="IdentifyStaff" At="cleric"/>
      <li Class="Core.Spawn" Name="other" Item="HealStaff" At="cleric"/>
      <li Class="Core.ExpectStep" Who="cleric" Ability="Identify" Candidates="1" Highlight="0"/>
      <li Class="Core.Use" Who="cleric" Ability="Identify" On="staff" Refused="BadTarget"/>
      <li Class="Core.Use" Who="cleric" Ability="Identify" On="other"/>
      <li Class="Core.ExpectCues" Are="identified"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="AStaffBreaksWithItsLastUse">
    <Description>The effect comes first.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="cleric" Chara="Cleric" At="cell(5, 5)"/>
      <li Class="Core.Spawn" Name="staff" Item="RewarpStaff" At="cleric"/>
      <li Class="Core.Use" Who="cleric" Ability="Rewarp" On="cell(7, 5)"/>
      <li Class="Core.Expect" That="exists(staff)"/>
      <li Class="Core.Use" Who="cleric" Ability="Rewarp" On="cell(9, 5)"/>
      <li Class="Core.Expect" That="cleric.x" Is="9"/>
      <li Class="Core.Expect" That="not exists(staff)"/>
    </Steps>
  </ScenarioDef>
</Defs>
