<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="HalfCover"/>

  <ModifierDef Id="FullCover"/>

  <ModifierDef Id="Hunkered">
    <Label>Hunkered Down</Label>
    <Description>Pressed yourself close against your cover.</Description>
    <Requires>has(HalfCover) or has(FullCover)</Requires>
    <Held><li Class="Core.StatEffect" Stat="Defense" Add="20"/></Held>
  </ModifierDef>

  <ModifierDef Id="Acided" Duration="3">
    <Description>Covered in toxic acid.</Description>
    <Held>
      <li Class="Core.StatEffect" Stat="Mobility" Set="%.mobility / 2"/>
      <li Class="Core.StatEffect" Stat="Aim" Sub="20"/>
    </Held>
  </ModifierDef>

  <ModifierDef Id="OnFire" Duration="3" Interval="1">
    <Label>On Fire</Label>
    <Handlers>
      <li Event="Interval"><Effect Class="Core.StatEffect" Stat="Health" Sub="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Adrenaline" Stacking="Copies">
    <Held><li Class="Core.StatEffect" Stat="Mobility" Add="%.mobility * 0.2"/></Held>
  </ModifierDef>

  <ModifierDef Id="Skittish">
    <Held><li Class="Core.StatEffect" Stat="Will" Sub="(min (enemies-in-los %) 5)"/></Held>
  </ModifierDef>

  <ModifierDef Id="Inspired" Duration="2">
    <Parameters><li Name="bonus" Type="Integer" Default="1d6"/></Parameters>
    <Held><li Class="Core.StatEffect" Stat="Will" Add="bonus"/></Held>
  </ModifierDef>

  <ModifierDef Id="Concealed" WhenUnmet="Suspend">
    <Requires>enemies-in-los(%) == 0</Requires>
    <Held><li Class="Core.StatEffect" Stat="Aim" Percent="20"/></Held>
  </ModifierDef>

  <ModifierDef Id="SpreadingFire" Interval="5">
    <Handlers>
      <li Event="Interval">
        <Effect Class="Core.ForEachEffect">
          <Select Class="Core.UnitTarget"/>
          <Effect Class="Core.ApplyEffect" Modifier="OnFire"/>
        </Effect>
      </li>
    </Handlers>
  </ModifierDef>
</Defs>
