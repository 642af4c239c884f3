<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Apothecary</packageId>
  <name>Apothecary</name>
  <modVersion>1.0</modVersion>
  <description>Potions, fountains and bottles, all in XML.</description>
</ModMetaData>
