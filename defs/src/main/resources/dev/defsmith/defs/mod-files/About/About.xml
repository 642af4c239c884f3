<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Core</packageId>
  <name>Core</name>
  <modVersion>0.1.0</modVersion>
  <description>The standard def types, and the few defs that their rules use.</description>
</ModMetaData>
