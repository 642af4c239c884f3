<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Cellar</packageId>
  <name>The cellar</name>
  <modVersion>1.0</modVersion>
  <description>All that there is to play. Edit it while the game runs.</description>
</ModMetaData>
