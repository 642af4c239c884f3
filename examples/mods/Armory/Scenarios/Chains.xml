<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="HandlersOfJobsItemsAndSkillsRunByPriority">
    <Description>The built-in damage comes last.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.Spawn" Name="dummy" Chara="Knight"/>
      <li Class="Core.Spawn" Name="sword" Item="CoolSword" At="knight"/>
      <li Class="Core.Equip" Who="knight" What="sword"/>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Duellist"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.ExpectCues" Are="job, item, skill, damage"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="OneDefServesForEveryLevel">
    <Description>A worn item reaches its wearer, and the next in its slot takes its place.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.Spawn" Name="dummy" Chara="Knight"/>
      <li Class="Core.Spawn" Name="first" Item="CoolSword" At="knight"/>
      <li Class="Core.Spawn" Name="second" Item="CoolerSword" At="knight"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.Expect" That="dummy.health" Is="90"/>
      <li Class="Core.Equip" Who="knight" What="first"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.Expect" That="dummy.health" Is="77"/>
      <li Class="Core.Equip" Who="knight" What="second"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.Expect" That="dummy.health" Is="61"/>
      <li Class="Core.Equip" Who="knight" What="second" Off="true"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.Expect" That="dummy.health" Is="51"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="StoppingReplacesTheBuiltInBehaviour">
    <Description>The strike heals, and is still paid for.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.Spawn" Name="dummy" Chara="Knight"><Stats><Health>50</Health></Stats></li>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Cleric"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy"/>
      <li Class="Core.Expect" That="dummy.health" Is="55"/>
      <li Class="Core.Expect" That="knight.stamina" Is="9"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="CancellingSpendsNothing">
    <Description>The strike fails.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.Spawn" Name="dummy" Chara="Knight"/>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Pacifist"/>
      <li Class="Core.Use" Who="knight" Ability="Strike" On="dummy" Refused="Cancelled"/>
      <li Class="Core.Expect" That="dummy.health" Is="100"/>
      <li Class="Core.Expect" That="knight.stamina" Is="10"/>
    </Steps>
  </ScenarioDef>
</Defs>
