<?xml version="1.0" encoding="UTF-8"?>
<Patch>
  <Operation Class="PatchOperationAttributeSet">
    <xpath>Defs/ItemDef[@Id="Apothecary.Tonic"]/Aspects/li/Params</xpath>
    <attribute>Power</attribute>
    <value>35</value>
  </Operation>
</Patch>
