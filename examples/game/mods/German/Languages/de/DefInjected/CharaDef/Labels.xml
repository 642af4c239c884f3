<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Alchemist.Label>Alchemistin</Alchemist.Label>
  <Knight.Label>Ritter</Knight.Label>
  <Slime.Label>Schleim</Slime.Label>
  <Ogre.Label>Oger</Ogre.Label>
</LanguageData>
