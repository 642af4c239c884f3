package dev.defsmith.defs.entity;

import dev.defsmith.schemas.DefDoc;

/** A kind of feature of the map. */
@DefDoc(
    "A kind of feature of the map, such as a fountain or a puddle. Class can name a subclass of Feat.")
public class FeatDef extends EntityDef<Feat> {
  @Override
  protected final Class<Feat> plainClass() {
    return Feat.class;
  }

  @Override
  protected final Feat instantiatePlain() {
    return new Feat(this);
  }
}
