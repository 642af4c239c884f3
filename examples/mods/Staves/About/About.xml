<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Staves</packageId>
  <name>Staves</name>
  <modVersion>1.0</modVersion>
  <description>Staves with any number of targeting steps, all in XML.</description>
</ModMetaData>
