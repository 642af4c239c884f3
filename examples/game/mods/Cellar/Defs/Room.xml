<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <RoomDef Id="Cellar">
    <Label>The cellar</Label>
    <Plan>Cellar.txt</Plan>
    <Hero>Alchemist</Hero>
    <Legend><K>Knight</K><s>Slime</s><o>Ogre</o></Legend>
    <Pack><Tonic>2</Tonic><Venom>3</Venom><Frost>2</Frost></Pack>
  </RoomDef>

  <CharaDef Id="Alchemist" Team="Heroes">
    <Label>Alchemist</Label>
    <ExtendedData><li Class="Look" Colour="f2c14e"/></ExtendedData>
    <Stats><MaxHealth>80</MaxHealth><Health>45</Health></Stats>
    <Abilities><li>Strike</li><li>Drink</li><li>Throw</li><li>Warp</li></Abilities>
  </CharaDef>

  <CharaDef Id="Knight" Team="Heroes">
    <Label>Knight</Label>
    <ExtendedData><li Class="Look" Colour="6fa8f5"/></ExtendedData>
    <Stats><Health>70</Health></Stats>
    <Abilities><li>Strike</li></Abilities>
  </CharaDef>

  <CharaDef Id="Slime" Team="Monsters">
    <Label>Slime</Label>
    <ExtendedData><li Class="Look" Colour="e56b8a"/></ExtendedData>
    <Stats><Health>40</Health></Stats>
    <Abilities><li>Strike</li></Abilities>
  </CharaDef>

  <CharaDef Id="Ogre" ParentName="Slime">
    <Label>Ogre</Label>
    <ExtendedData><li Class="Look" Colour="e8834a"/></ExtendedData>
    <Stats><Health>90</Health></Stats>
  </CharaDef>

  <AbilityDef Id="Strike" Event="Attack">
    <Label>Strike</Label>
    <Tags><li>Action</li></Tags>
    <Targets><li Class="UnitTarget" Range="1" If="enemy(%)"/></Targets>
    <Effect Class="DamageEffect" Amount="2d6"/>
  </AbilityDef>

  <AbilityDef Id="Warp">
    <Label>Warp</Label>
    <Tags><li>Action</li></Tags>
    <Gate Cooldown="3"/>
    <Targets>
      <li Class="UnitTarget" Name="who" Range="1" If="ally(%)"/>
      <li Class="CellTarget" Name="where" Range="4" If="empty(%) and passable(who, %)"/>
    </Targets>
    <Effect Class="MoveEffect" On="who" To="where"/>
  </AbilityDef>
</Defs>
