<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Game</packageId>
  <name>The example game</name>
  <modVersion>1.0</modVersion>
</ModMetaData>
