<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ItemDef Name="HealingBase" ParentName="PotionBase" Abstract="true">
    <Aspects>
      <li Class="Core.PotionAspect" Key="potion">
        <Params Power="100"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>

  <!-- The item with the same Key merges into the inherited one, so only the power is written here. -->
  <ItemDef Id="GreaterTonic" ParentName="HealingBase">
    <Aspects>
      <li Key="potion"><Params Power="200"/></li>
    </Aspects>
  </ItemDef>
</Defs>
