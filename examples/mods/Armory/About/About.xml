<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Armory</packageId>
  <name>Armory</name>
  <modVersion>1.0</modVersion>
  <description>Event chains on items, skills and jobs; defs with parameters; and one armour written both in XML and in Java.</description>
</ModMetaData>
