<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Putits</packageId>
  <name>Putits</name>
  <modVersion>1.0</modVersion>
  <description>Its JAR patches the shattering of potions to spawn a feat of its own class.</description>
  <modDependencies>
    <li><packageId>Apothecary</packageId></li>
  </modDependencies>
</ModMetaData>
