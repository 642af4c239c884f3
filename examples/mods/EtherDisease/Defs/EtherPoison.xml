<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="EtherPoison">
    <Description>Poison drips from your hands.</Description>
  </ModifierDef>

  <CharaDef Id="Afflicted" ParentName="Adventurer">
    <Traits><li>EtherPoison</li></Traits>
  </CharaDef>

  <ItemDef Id="CureCorruption" ParentName="PotionBase">
    <ExtendedData><li Class="EtherDisease.Poisonable" Value="false"/></ExtendedData>
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="50"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>
</Defs>
