<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="EmergencyRegenerationAsAnExpression">
    <Description>15% at a quarter of health.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Regenerating"/>
      <li Class="Core.Spawn" Name="armour" Item="EmergencyArmour" At="knight"/>
      <li Class="Core.Equip" Who="knight" What="armour"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
      <li Class="Core.StatEffect" On="knight" Stat="Health" Set="25"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0.15"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="knight.health" Is="40"/>
      <li Class="Core.Equip" Who="knight" What="armour" Off="true"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EmergencyRegenerationAsAClass">
    <Description>The same numbers, from Java.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Regenerating"/>
      <li Class="Core.Spawn" Name="armour" Item="EmergencyArmourInJava" At="knight"/>
      <li Class="Core.Equip" Who="knight" What="armour"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
      <li Class="Core.StatEffect" On="knight" Stat="Health" Set="25"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0.15"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="knight.health" Is="40"/>
      <li Class="Core.Equip" Who="knight" What="armour" Off="true"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="EmergencyRegenerationWithAModsFunction">
    <Description>The same numbers, from a function of the JAR.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="knight" Chara="Knight"/>
      <li Class="Core.ApplyEffect" On="knight" Modifier="Regenerating"/>
      <li Class="Core.Spawn" Name="armour" Item="EmergencyRing" At="knight"/>
      <li Class="Core.Equip" Who="knight" What="armour"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
      <li Class="Core.StatEffect" On="knight" Stat="Health" Set="25"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0.15"/>
      <li Class="Core.Wait" Time="1"/>
      <li Class="Core.Expect" That="knight.health" Is="40"/>
      <li Class="Core.Equip" Who="knight" What="armour" Off="true"/>
      <li Class="Core.Expect" That="knight.regeneration" Is="0"/>
    </Steps>
  </ScenarioDef>
</Defs>
