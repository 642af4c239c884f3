package dev.defsmith.defs.entity;

import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** The abilities that every character can use. */
@DefOf
public final class AbilityDefOf {
  public static final DefKey<AbilityDef> DRINK = DefKey.of(AbilityDef.class, "Core.Drink");
  public static final DefKey<AbilityDef> THROW = DefKey.of(AbilityDef.class, "Core.Throw");

  private AbilityDefOf() {}
}
