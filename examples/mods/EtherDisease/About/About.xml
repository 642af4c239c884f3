<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>EtherDisease</packageId>
  <name>EtherDisease</name>
  <modVersion>1.0</modVersion>
  <description>Poison drips from your hands: its JAR patches the obtaining of items.</description>
  <modDependencies>
    <li><packageId>Apothecary</packageId></li>
  </modDependencies>
</ModMetaData>
