<?xml version="1.0" encoding="UTF-8"?>
<ModMetaData>
  <packageId>Tactics</packageId>
  <name>Tactics</name>
  <modVersion>1.0</modVersion>
  <description>A turn-based squad game: attributes with requirements, a time to live, and repeats. One time unit is a turn.</description>
</ModMetaData>
