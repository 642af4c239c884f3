<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>German</packageId>
  <name>Deutsch</name>
  <modVersion>1.0</modVersion>
  <description>Translates the game and the cellar.</description>
  <modDependencies>
    <li><packageId>Cellar</packageId></li>
  </modDependencies>
</ModMetaData>
