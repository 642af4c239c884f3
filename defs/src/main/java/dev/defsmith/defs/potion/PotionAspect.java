package dev.defsmith.defs.potion;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectRules;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.effect.MagicEffect;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Feat;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.schemas.DefRef;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A potion. Its effect and params can be overridden for this one instance; the def never changes.
 */
@AspectRules(heldBy = {Item.class, Feat.class, Vessel.class})
public class PotionAspect extends RuleAspect<PotionAspectProps> implements Drinkable, Missile {
  @Saved("Effect")
  private @Nullable DefRef<EffectDef> effectOverride;

  @Saved("Params")
  private @Nullable EffectParams paramsOverride;

  @Saved("Thrower")
  private @Nullable Holder thrower;

  public PotionAspect(PotionAspectProps props) {
    super(props);
  }

  /**
   * The arguments with which its effect is applied to a character. They are new each time, so a
   * patch can change them.
   *
   * @param triggeredBy one of {@link TriggeredBy}
   */
  public EffectArgs getEffectArgs(Chara chara, String triggeredBy) {
    EffectArgs args = params().toArgs(this, chara, triggeredBy);
    return thrower == null ? args : args.setSource(thrower);
  }

  public final Effect effect() {
    return effectOverride == null ? props().effect() : new MagicEffect(effectOverride);
  }

  public final void setEffect(DefRef<EffectDef> effect) {
    effectOverride = effect;
  }

  public final EffectParams params() {
    return paramsOverride == null ? props().params() : paramsOverride;
  }

  public final void setParams(EffectParams params) {
    paramsOverride = params;
  }

  /** Applies its effect to a character. */
  public final Outcome affect(Chara chara, String triggeredBy) {
    return getEffectArgs(chara, triggeredBy).run(effect());
  }

  @Override
  public int consumeCount() {
    return props().consumeCount();
  }

  @Override
  public Outcome onDrink(Chara chara) {
    return affect(chara, TriggeredBy.DRINKING);
  }

  @Override
  public int destroyCount() {
    return props().destroyCount();
  }

  @Override
  public Outcome onThrownImpact(Chara by, GameMap map, int cell) {
    thrower = by;
    try {
      return map.occupant(cell) instanceof Chara hit && !hit.isDead()
          ? affect(hit, TriggeredBy.THROWING)
          : shatter(by, map, cell);
    } finally {
      thrower = null;
    }
  }

  /** Leaves a puddle where it has hit nobody. The puddle's potion remembers the thrower. */
  public Outcome shatter(Chara by, GameMap map, int cell) {
    Feat puddle = map.world().create(map.world().defs().get(FeatDefOf.DRINKABLE_PUDDLE));
    if (puddle instanceof PotionPuddle liquid) {
      liquid.fill(this);
    }
    if (!map.place(puddle, cell)) {
      puddle.destroy();
    }
    return Outcome.of(puddle.isLive());
  }

  @Override
  public boolean stacksWith(RuleAspect<?> other) {
    return getClass() == PotionAspect.class
        && other instanceof PotionAspect potion
        && isAsMadeLike(potion)
        && Objects.equals(effectOverride, potion.effectOverride)
        && params().equals(potion.params());
  }

  @Override
  protected void copyFrom(Aspect<?> original) {
    super.copyFrom(original);
    PotionAspect potion = (PotionAspect) original;
    effectOverride = potion.effectOverride;
    paramsOverride = potion.paramsOverride;
    thrower = potion.thrower;
  }
}
