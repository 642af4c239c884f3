<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="PotionStrength" Default="1"/>

  <ModifierDef Id="StrongPotions">
    <Description>It increases the strength of the potions you consume by 10%.</Description>
    <Held><li Class="Core.StatEffect" Stat="PotionStrength" Percent="10"/></Held>
  </ModifierDef>

  <CharaDef Id="Enchanted" ParentName="Adventurer">
    <Traits><li>StrongPotions</li></Traits>
  </CharaDef>
</Defs>
