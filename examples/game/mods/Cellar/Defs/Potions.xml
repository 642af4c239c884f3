<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ItemDef Id="Tonic">
    <Label>Troll tonic</Label>
    <ExtendedData><li Class="Look" Colour="ff7b72"/></ExtendedData>
    <Aspects>
      <li Class="PotionAspect">
        <Params Power="10"/>
        <Effect Class="CompositeEffect">
          <li Class="HealEffect" Amount="power"/>
          <li Class="ApplyEffect" Modifier="Mending"/>
        </Effect>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="Venom">
    <Label>Venom</Label>
    <ExtendedData><li Class="Look" Colour="7bd88f"/></ExtendedData>
    <Aspects>
      <li Class="PotionAspect">
        <Params Power="6"/>
        <Effect Class="ApplyEffect" Modifier="Poisoned"/>
      </li>
    </Aspects>
  </ItemDef>

  <ItemDef Id="Frost">
    <Label>Bottled frost</Label>
    <ExtendedData><li Class="Look" Colour="8fe3f5"/></ExtendedData>
    <Aspects>
      <li Class="PotionAspect">
        <Params/>
        <Effect Class="ApplyEffect" Modifier="Frozen"/>
      </li>
    </Aspects>
  </ItemDef>

  <ModifierDef Id="Mending" Duration="5" Interval="1">
    <Label>Mending</Label>
    <ExtendedData><li Class="Look" Colour="ff7b72"/></ExtendedData>
    <Handlers><li Event="Interval"><Effect Class="HealEffect" Amount="3"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="Poisoned" Duration="5" Interval="1">
    <Label>Poisoned</Label>
    <ExtendedData><li Class="Look" Colour="7bd88f"/></ExtendedData>
    <Handlers><li Event="Interval"><Effect Class="DamageEffect" Amount="power"/></li></Handlers>
  </ModifierDef>

  <ModifierDef Id="Frozen" Duration="4">
    <Label>Frozen</Label>
    <ExtendedData><li Class="Look" Colour="8fe3f5"/></ExtendedData>
    <Blocks><li>Action</li></Blocks>
  </ModifierDef>
</Defs>
