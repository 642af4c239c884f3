package dev.defsmith.game.content;

import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** The defs that the game's code names. A load fails if one is missing. */
@DefOf
public final class GameDefOf {
  public static final DefKey<RoomDef> ROOM = DefKey.of(RoomDef.class, "Cellar.Cellar");
  public static final DefKey<AbilityDef> STRIKE = DefKey.of(AbilityDef.class, "Cellar.Strike");
  public static final DefKey<AbilityDef> WARP = DefKey.of(AbilityDef.class, "Cellar.Warp");
  public static final DefKey<TagDef> ACTION = DefKey.of(TagDef.class, "Core.Action");

  private GameDefOf() {}
}
