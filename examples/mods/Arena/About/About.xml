<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Arena</packageId>
  <name>Arena</name>
  <modVersion>1.0</modVersion>
  <description>Modifiers of every kind: timed, stacking, gated, reacting, and combining.</description>
</ModMetaData>
