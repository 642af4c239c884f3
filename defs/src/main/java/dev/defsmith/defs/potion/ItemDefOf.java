package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** The items of Core, and their category. */
@DefOf
public final class ItemDefOf {
  public static final DefKey<ItemDef> POTION_OF_HEALING_AND_SPEED =
      DefKey.of(ItemDef.class, "Core.PotionOfHealingAndSpeed");
  public static final DefKey<TagDef> POTION_CATEGORY = DefKey.of(TagDef.class, "Core.Potion");

  private ItemDefOf() {}
}
