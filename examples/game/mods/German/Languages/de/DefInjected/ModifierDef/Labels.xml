<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Mending.Label>Genesung</Mending.Label>
  <Poisoned.Label>Vergiftung</Poisoned.Label>
  <Frozen.Label>Frost</Frozen.Label>
</LanguageData>
