<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Game</packageId>
  <name>Game</name>
  <modVersion>1</modVersion>
</ModMetaData>
