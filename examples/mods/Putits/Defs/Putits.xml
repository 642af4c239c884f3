<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <ModifierDef Id="PutitWhisperer">
    <Description>Potions that you shatter leave an egg in place of a puddle.</Description>
  </ModifierDef>

  <CharaDef Id="Putit">
    <Stats><MaxHealth>200</MaxHealth><Health>10</Health></Stats>
  </CharaDef>

  <FeatDef Id="PutitEgg" Class="Putits.PutitEgg" Hatchling="Putit">
    <Potion>
      <Params/>
      <Effect Class="Core.CompositeEffect"/>
    </Potion>
  </FeatDef>
</Defs>
