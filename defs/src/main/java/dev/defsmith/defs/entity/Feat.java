package dev.defsmith.defs.entity;

import dev.defsmith.defs.world.Holder;

/** A feature of the map. A subclass holds the aspects that it cannot do without as fields. */
public class Feat extends Holder {
  public Feat(FeatDef def) {
    super(def);
  }

  public final FeatDef def() {
    return (FeatDef) props();
  }
}
