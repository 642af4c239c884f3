<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <!-- Drinking never uses up a feat, and only a puddle acts when it is stepped on. -->
  <FeatDef Id="PotionFountain">
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="60"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </FeatDef>

  <!-- The well does not agree to being used up, so the item stays. -->
  <ItemDef Id="PortableWell">
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="10"/>
        <Effect Class="Core.MagicEffect"><Id>TrollsBlood</Id></Effect>
      </li>
      <li Class="Core.WellAspect">
        <Params Power="5"/>
        <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="FiltrationBottle">
    <Categories><li>Drink</li></Categories>
    <Aspects>
      <li Class="Core.FiltrationBottleAspect" Servings="2">
        <Aspects>
          <li Class="Core.PotionAspect">
            <Params Power="40"/>
            <Effect Class="Core.MagicEffect"><Id>HealCritical</Id></Effect>
          </li>
        </Aspects>
      </li>
    </Aspects>
  </ItemDef>
</Defs>
