package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.FeatDef;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** The feats that Core's code creates. */
@DefOf
public final class FeatDefOf {
  public static final DefKey<FeatDef> DRINKABLE_PUDDLE =
      DefKey.of(FeatDef.class, "Core.DrinkablePuddle");

  private FeatDefOf() {}
}
