<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <TagDef Id="Potion"/>

  <EffectDef Id="HealCritical">
    <Effect Class="Core.HealEffect" Amount="power"/>
  </EffectDef>

  <EffectDef Id="TrollsBlood">
    <Effect Class="Core.ApplyEffect" Modifier="TrollsBlood"/>
  </EffectDef>

  <ModifierDef Id="TrollsBlood" Duration="10">
    <Label>Troll's blood</Label>
    <Held><li Class="Core.StatEffect" Stat="Speed" Add="power"/></Held>
  </ModifierDef>

  <ItemDef Id="PotionOfHealingAndSpeed">
    <Categories>
      <li>Core.Potion</li>
    </Categories>
    <Aspects>
      <li Class="Core.PotionAspect">
        <Params Power="100" Range="2"/>
        <Effect Class="Core.CompositeEffect">
          <li Class="Core.MagicEffect">
            <Id>Core.HealCritical</Id>
            <PowerMultiplier>1.5</PowerMultiplier>
          </li>
          <li Class="Core.MagicEffect">
            <Id>Core.TrollsBlood</Id>
            <PowerMultiplier>0.8</PowerMultiplier>
          </li>
        </Effect>
      </li>
    </Aspects>
  </ItemDef>

  <!-- Plain water, until a potion that shatters fills it. -->
  <FeatDef Id="DrinkablePuddle" Class="Core.PotionPuddle">
    <Label>puddle</Label>
    <Potion>
      <Params/>
      <Effect Class="Core.CompositeEffect"/>
    </Potion>
  </FeatDef>
</Defs>
