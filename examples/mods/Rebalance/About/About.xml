<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Rebalance</packageId>
  <name>Rebalance</name>
  <modVersion>1.0</modVersion>
  <description>Changes a potion of another mod with an XML patch, and adds one that inherits from an abstract def.</description>
  <modDependencies>
    <li><packageId>Apothecary</packageId></li>
  </modDependencies>
</ModMetaData>
