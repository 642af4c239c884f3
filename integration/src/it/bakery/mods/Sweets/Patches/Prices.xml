<Patch>
  <Operation Class="PatchOperationMath">
    <xpath>Defs/RecipeDef[@Id="Bakery.Bread"]/Price</xpath>
    <add>1</add>
  </Operation>
</Patch>
