<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Attack" Min="0"/>
  <StatDef Id="Mana" Pool="true" Default="1000" Min="0"/>
  <StatDef Id="Pace" Default="3"/>

  <TagDef Id="Attack"/>
  <TagDef Id="Spell"/>

  <AbilityDef Id="Attack" Event="Attack" TargetEvent="Attacked">
    <Tags><li>Action</li><li>Attack</li></Tags>
    <Targets><li Class="Core.UnitTarget" If="% != owner"/></Targets>
    <Effect Class="Core.DamageEffect" Amount="source.attack" Type="Physical"/>
  </AbilityDef>

  <CharaDef Id="Hero" Team="Heroes">
    <Stats><Health>500</Health><Attack>10</Attack></Stats>
    <Abilities><li>Attack</li></Abilities>
  </CharaDef>

  <CharaDef Id="Foe" Team="Monsters">
    <Stats><Health>1000</Health><Attack>20</Attack></Stats>
    <Abilities><li>Attack</li></Abilities>
  </CharaDef>

  <!-- A child's list items come after its parent's, so she can attack too. -->
  <CharaDef Id="Mage" ParentName="Hero">
    <Abilities>
      <li>Spark</li><li>Judgement</li><li>TwinSpark</li><li>ManaBolt</li>
      <li>BloodBolt</li><li>Vigour</li><li>Drain</li><li>Raise</li><li>Hex</li>
    </Abilities>
  </CharaDef>
</Defs>
