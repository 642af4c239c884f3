<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Turn>Turn {count}</Turn>
  <Pack>POTIONS</Pack>
  <Party>IN THE ROOM</Party>
  <Log>LOG</Log>
  <Lasts>
    <One>{what}, last turn</One>
    <Other>{what}, {count} turns</Other>
  </Lasts>

  <Help>Arrows: walk, strike     Space: wait     1-9: choose     D: drink     T: throw     W: warp\nF5: save     F9: load     N: new game     L: language</Help>
  <Aim>{what}: click a marked square.     Esc: cancel</Aim>
  <Won>The room is yours.     N: new game</Won>
  <Lost>You have fallen.     F9: load     N: new game</Lost>

  <Damaged>{who} takes {count} damage.</Damaged>
  <Healed>{who} regains {count} health.</Healed>
  <Died>{who} falls.</Died>
  <Applied>{who}: {what}!</Applied>
  <Ended>{who}: {what} wears off.</Ended>
  <Cooling>{what} is not ready yet.</Cooling>
  <NoTarget>{what} has nothing to aim at.</NoTarget>
  <Refused>{what} cannot be used now.</Refused>

  <Saved>Saved.</Saved>
  <Loaded>Loaded.</Loaded>
  <NoSave>There is no save yet.</NoSave>
  <Reloaded>
    <None>Mods reloaded.</None>
    <One>Mods reloaded: one def changed.</One>
    <Other>Mods reloaded: {count} defs changed.</Other>
  </Reloaded>
</LanguageData>
