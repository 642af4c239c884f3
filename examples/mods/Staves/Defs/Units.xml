<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Mag" Default="7"/>
  <StatDef Id="Res"/>
  <StatDef Id="Weight" Default="5"/>

  <CharaDef Id="Cleric" Team="Blue"/>

  <CharaDef Id="Fighter" Team="Blue">
    <Stats><MaxHealth>100</MaxHealth><Health>50</Health></Stats>
  </CharaDef>

  <CharaDef Id="Bandit" Team="Red"/>

  <ModifierDef Id="Barrier" Duration="7">
    <Held><li Class="Core.StatEffect" Stat="Res" Add="7"/></Held>
  </ModifierDef>

  <ModifierDef Id="Asleep" Duration="3">
    <Blocks><li>Action</li></Blocks>
  </ModifierDef>
</Defs>
