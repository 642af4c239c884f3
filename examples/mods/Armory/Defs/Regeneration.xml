<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Regeneration"/>

  <ModifierDef Id="Regenerating" Interval="1">
    <Handlers>
      <li Event="Interval"><Effect Class="Core.HealEffect" Amount="%.regeneration * %.maxHealth"/></li>
    </Handlers>
  </ModifierDef>

  <!-- The rate nears 20% as its wearer nears death. -->
  <ItemDef Id="EmergencyArmour">
    <Aspects>
      <li Class="Core.EquipmentAspect" Slot="Body">
        <Held><li Class="Core.StatEffect" Stat="Regeneration" Add="0.2 * (1 - %.health / %.maxHealth)"/></Held>
      </li>
    </Aspects>
  </ItemDef>

  <!-- The same, by a class in this mod's JAR. -->
  <ItemDef Id="EmergencyArmourInJava">
    <Aspects>
      <li Class="Armory.EmergencyRegenArmour" Slot="Body" Rate="Regeneration"/>
    </Aspects>
  </ItemDef>

  <!-- And with a function that the JAR adds. -->
  <ItemDef Id="EmergencyRing">
    <Aspects>
      <li Class="Core.EquipmentAspect">
        <Held><li Class="Core.StatEffect" Stat="Regeneration" Add="0.2 * missing-health(%)"/></Held>
      </li>
    </Aspects>
  </ItemDef>
</Defs>
