<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Tonic.Label>Trolltrank</Tonic.Label>
  <Venom.Label>Gift</Venom.Label>
  <Frost.Label>Flaschenfrost</Frost.Label>
</LanguageData>
