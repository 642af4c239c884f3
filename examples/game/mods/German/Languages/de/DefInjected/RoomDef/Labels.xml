<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Cellar.Label>Der Keller</Cellar.Label>
</LanguageData>
