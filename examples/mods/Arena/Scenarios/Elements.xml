<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ScenarioDef Id="StatusResistanceShortensTheDuration">
    <Description>Half the time is 2 ticks, or all 5 if the interval scales too.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"><Stats><DotWard>0.5</DotWard></Stats></li>
      <li Class="Core.Spawn" Name="ally" Chara="Hero"><Stats><DotWard>0.5</DotWard></Stats></li>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Rot"/>
      <li Class="Core.ApplyEffect" On="ally" Modifier="QuickRot"/>
      <li Class="Core.Wait" Time="2.5"/>
      <li Class="Core.Expect" That="not has(hero, Rot)"/>
      <li Class="Core.Expect" That="hero.health" Is="490"/>
      <li Class="Core.Expect" That="ally.health" Is="475"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="TheResistancesOfAllTagsMultiply">
    <Description>10 seconds are halved three times.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="hero" Chara="Hero"><Stats><DotWard>0.5</DotWard><PhysicalWard>0.5</PhysicalWard><PoisonWard>0.5</PoisonWard></Stats></li>
      <li Class="Core.ApplyEffect" On="hero" Modifier="Gangrene"/>
      <li Class="Core.Wait" Time="1.249"/>
      <li Class="Core.Expect" That="has(hero, Gangrene)"/>
      <li Class="Core.Wait" Time="0.001"/>
      <li Class="Core.Expect" That="not has(hero, Gangrene)"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="DamageIsResistedByTypeAndElement">
    <Description>Each resistance takes its share, and immunity takes all.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"><Stats><Armour>0.5</Armour><FireResistance>0.2</FireResistance></Stats></li>
      <li Class="Core.DamageEffect" On="foe" Amount="100" Type="Physical"><Elements><Fire>10</Fire></Elements></li>
      <li Class="Core.Expect" That="foe.health" Is="960"/>
      <li Class="Core.Expect" That="foe.heat" Is="8"/>
      <li Class="Core.ApplyEffect" On="foe" Modifier="Fireproof"/>
      <li Class="Core.DamageEffect" On="foe" Amount="10"><Elements><Fire>10</Fire></Elements></li>
      <li Class="Core.Expect" That="foe.health" Is="960"/>
      <li Class="Core.Expect" That="foe.heat" Is="8"/>
    </Steps>
  </ScenarioDef>

  <ScenarioDef Id="BuildUpLingersAndThenDecays">
    <Description>It stays for 2 seconds, and then loses 5 each second.</Description>
    <Steps>
      <li Class="Core.Spawn" Name="foe" Chara="Foe"/>
      <li Class="Core.DamageEffect" On="foe" Amount="10"><Elements><Fire>20</Fire></Elements></li>
      <li Class="Core.Wait" Time="2"/>
      <li Class="Core.Expect" That="foe.heat" Is="20"/>
      <li Class="Core.Wait" Time="1.5"/>
      <li Class="Core.Expect" That="foe.heat" Is="12.5"/>
      <li Class="Core.Wait" Time="10"/>
      <li Class="Core.Expect" That="foe.heat" Is="0"/>
    </Steps>
  </ScenarioDef>
</Defs>
