<Defs>
  <RecipeDef Id="Bread"><Price>3</Price></RecipeDef>
</Defs>
