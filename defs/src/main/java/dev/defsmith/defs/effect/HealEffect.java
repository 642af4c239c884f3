package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Restores health. */
@DefDoc("Restores health to the living, up to their maximum.")
public final class HealEffect extends TargetedEffect implements Linkable {
  @DefDoc("How much.")
  @DefRequired
  @XmlAttribute
  private Formula amount;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    return args.world().combat().heal(args, amount.number(args));
  }

  @Override
  public void link(Link link) {
    Pitfalls.needsPositive(amount, "DamageEffect", link);
  }
}
