<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Enchantments</packageId>
  <name>Enchantments</name>
  <modVersion>1.0</modVersion>
  <description>Its JAR wraps PotionAspect.getEffectArgs, so that an enchanted character drinks stronger potions.</description>
  <modDependencies>
    <li><packageId>Apothecary</packageId></li>
  </modDependencies>
</ModMetaData>
