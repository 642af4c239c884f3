<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Strike.Label>Schlag</Strike.Label>
  <Warp.Label>Versetzen</Warp.Label>
  <Drink.Label>Trinken</Drink.Label>
  <Throw.Label>Werfen</Throw.Label>
</LanguageData>
