<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <AbilityDef Name="SpellBase" Abstract="true" Event="Cast">
    <Tags><li>Action</li><li>Spell</li></Tags>
    <Targets><li Class="Core.UnitTarget" Key="target"/></Targets>
  </AbilityDef>

  <AbilityDef Id="Spark" ParentName="SpellBase">
    <Effect Class="Core.DamageEffect" Amount="5"/>
  </AbilityDef>

  <AbilityDef Id="Judgement" ParentName="SpellBase">
    <Effect Class="Core.IfEffect" If="enemy(target)">
      <Then Class="Core.DamageEffect" Amount="5"/>
      <Else Class="Core.HealEffect" Amount="5"/>
    </Effect>
  </AbilityDef>

  <AbilityDef Id="TwinSpark" ParentName="SpellBase">
    <Gate Charges="2" Cooldown="1"/>
    <Effect Class="Core.DamageEffect" Amount="5"/>
  </AbilityDef>

  <AbilityDef Id="ManaBolt" ParentName="SpellBase">
    <Gate><Cost><Mana>5</Mana></Cost></Gate>
    <Effect Class="Core.DamageEffect" Amount="5"/>
  </AbilityDef>

  <AbilityDef Id="BloodBolt" ParentName="SpellBase">
    <Gate><Cost><Health>0.6 * %.maxHealth</Health></Cost></Gate>
    <Effect Class="Core.DamageEffect" Amount="5"/>
  </AbilityDef>

  <AbilityDef Id="Vigour" ParentName="SpellBase">
    <Effect Class="Core.DamageEffect" Amount="5 * source.health / source.maxHealth"/>
  </AbilityDef>

  <AbilityDef Id="Drain" ParentName="SpellBase">
    <Handlers>
      <li Event="DealtDamage"><Effect Class="Core.HealEffect" On="owner" Amount="event.amount * 0.5"/></li>
    </Handlers>
    <Effect Class="Core.DamageEffect" Amount="5"/>
  </AbilityDef>

  <AbilityDef Id="Hex" ParentName="SpellBase">
    <Gate Uses="1"/>
    <Targets><li Key="target" If="enemy(%)"/></Targets>
    <Effect Class="Core.ApplyEffect" Modifier="Mark"/>
  </AbilityDef>

  <AbilityDef Id="Raise" ParentName="SpellBase">
    <Targets><li Key="target" Dead="true" If="ally(%)"/></Targets>
    <Effect Class="Core.ReviveEffect" Health="%.maxHealth / 2"/>
  </AbilityDef>
</Defs>
