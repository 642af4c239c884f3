<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <TagDef Id="Drink"/>

  <CharaDef Id="Adventurer">
    <Stats><MaxHealth>500</MaxHealth><Health>100</Health></Stats>
  </CharaDef>

  <EffectDef Id="Poison">
    <Effect Class="Core.DamageEffect" Amount="power / 4"/>
  </EffectDef>

  <ItemDef Name="PotionBase" Abstract="true">
    <Categories><li>Core.Potion</li><li>Drink</li></Categories>
  </ItemDef>

  <ItemDef Id="Tonic" ParentName="PotionBase">
    <Aspects>
      <li Class="Core.PotionAspect" Key="potion">
        <Params Power="20"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="Elixir" ParentName="PotionBase">
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="60"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="PotionOfPoison" ParentName="PotionBase">
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="100"/>
        <Effect Class="Core.MagicEffect"><Id>Poison</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>

  <!-- Both aspects are drunk. The larger count is used up, once. -->
  <ItemDef Id="TwinDraught" ParentName="PotionBase">
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="30"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
      <li Class="Core.PotionAspect" ConsumeCount="2">
        <Params Power="10"/>
        <Effect Class="Core.MagicEffect"><Id>TrollsBlood</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>
</Defs>
