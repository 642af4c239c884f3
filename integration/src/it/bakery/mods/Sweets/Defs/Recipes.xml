<Defs>
  <RecipeDef Id="Pudding">
    <Price>2</Price>
    <Parts><li>Bread</li></Parts>
  </RecipeDef>
</Defs>
