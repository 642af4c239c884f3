<ModMetaData>
  <packageId>Bakery</packageId>
</ModMetaData>
