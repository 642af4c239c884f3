package dev.defsmith.defs.world;

import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** The defs of Core that the rules themselves use. */
@DefOf
public final class CoreDefOf {
  public static final DefKey<StatDef> HEALTH = DefKey.of(StatDef.class, "Core.Health");
  public static final DefKey<EventDef> DEAL_DAMAGE = event("DealDamage");
  public static final DefKey<EventDef> TAKE_DAMAGE = event("TakeDamage");
  public static final DefKey<EventDef> DAMAGED = event("Damaged");
  public static final DefKey<EventDef> DEALT_DAMAGE = event("DealtDamage");
  public static final DefKey<EventDef> TAKE_HEALING = event("TakeHealing");
  public static final DefKey<EventDef> HEALED = event("Healed");
  public static final DefKey<EventDef> DYING = event("Dying");
  public static final DefKey<EventDef> DIED = event("Died");
  public static final DefKey<EventDef> KILLED = event("Killed");
  public static final DefKey<EventDef> STEPPED_ON = event("SteppedOn");
  public static final DefKey<EventDef> OBTAINED = event("Obtained");
  public static final DefKey<MapDef> MAP = DefKey.of(MapDef.class, "Core.Map");

  private CoreDefOf() {}

  private static DefKey<EventDef> event(String name) {
    return DefKey.of(EventDef.class, "Core." + name);
  }
}
