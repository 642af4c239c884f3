package dev.defsmith.defs.world;

import dev.defsmith.schemas.DefDoc;

/** A kind of map. */
@DefDoc("A kind of map, with the aspects and handlers of the place itself.")
public class MapDef extends HolderDef<GameMap> {
  @Override
  protected final Class<GameMap> plainClass() {
    return GameMap.class;
  }

  @Override
  protected final GameMap instantiatePlain() {
    return new GameMap(this);
  }
}
