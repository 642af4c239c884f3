<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <StatDef Id="Armour" Max="1"/>
  <StatDef Id="FireResistance" Max="1"/>
  <StatDef Id="DotWard" Max="1"/>
  <StatDef Id="PhysicalWard" Max="1"/>
  <StatDef Id="PoisonWard" Max="1"/>

  <!-- Build-up stays for 2 seconds after each hit, and then fades. -->
  <StatDef Name="BuildUp" Abstract="true" Pool="true" Min="0" Linger="2" Decay="5"/>
  <StatDef Id="Poison" ParentName="BuildUp"/>
  <StatDef Id="Bleed" ParentName="BuildUp"/>
  <StatDef Id="Heat" ParentName="BuildUp"/>

  <TagDef Id="DoT" StatusResistance="DotWard"/>
  <TagDef Id="Physical" DamageResistance="Armour" StatusResistance="PhysicalWard"/>
  <TagDef Id="Poison" BuildUp="Poison" StatusResistance="PoisonWard"/>
  <TagDef Id="Bleed" BuildUp="Bleed"/>
  <TagDef Id="Fire" BuildUp="Heat" DamageResistance="FireResistance"/>

  <ModifierDef Id="Rot" Duration="5" Interval="1">
    <Tags><li>DoT</li></Tags>
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="QuickRot" ParentName="Rot" ScaleInterval="true"/>

  <ModifierDef Id="Gangrene" Duration="10">
    <Tags><li>DoT</li><li>Physical</li><li>Poison</li></Tags>
  </ModifierDef>

  <ModifierDef Id="FoulBlade">
    <Handlers>
      <li Event="Attack">
        <Effect Class="Core.DamageEffect" Amount="0">
          <Elements><Poison>20</Poison><Bleed>20</Bleed></Elements>
        </Effect>
      </li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Fireproof">
    <Immunities><li>Fire</li></Immunities>
  </ModifierDef>
</Defs>
