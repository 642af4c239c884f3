<?xml version="1.0" encoding="UTF-8"?>
<Defs>
  <TagDef Id="Control"/>
  <TagDef Id="YieldsToBasicDispel"/>
  <TagDef Id="YieldsToStrongDispel"/>

  <ModifierDef Name="ControlBase" Abstract="true" Duration="2" Refresh="Longest">
    <Tags><li>Control</li></Tags>
  </ModifierDef>

  <ModifierDef Id="Stunned" ParentName="ControlBase">
    <Blocks><li>Action</li></Blocks>
  </ModifierDef>

  <ModifierDef Id="Silenced" ParentName="ControlBase">
    <Blocks><li>Spell</li></Blocks>
  </ModifierDef>

  <ModifierDef Id="Disarmed" ParentName="ControlBase">
    <Blocks><li>Attack</li></Blocks>
  </ModifierDef>

  <ModifierDef Id="Taunted" ParentName="ControlBase">
    <Handlers>
      <li Event="Attack" Priority="100"><Effect Class="Core.RedirectEffect" To="applier"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Confused" ParentName="ControlBase">
    <Handlers>
      <li Event="Attack" Priority="100"><Effect Class="Core.RedirectEffect" To="owner"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Unstoppable">
    <Immunities><li>Control</li></Immunities>
    <Handlers>
      <li Event="Apply"><Effect Class="Core.RemoveEffect" Tag="Control"/></li>
    </Handlers>
  </ModifierDef>

  <ModifierDef Id="Doom" Interval="1">
    <Tags><li>YieldsToStrongDispel</li></Tags>
    <Handlers>
      <li Event="Interval"><Effect Class="Core.DamageEffect" Amount="5"/></li>
    </Handlers>
  </ModifierDef>
</Defs>
