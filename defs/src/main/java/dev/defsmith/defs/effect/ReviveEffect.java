package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Brings the dead back. */
@DefDoc("Brings a dead unit back to life.")
public final class ReviveEffect extends TargetedEffect {
  @DefDoc("The health that it then has.")
  @DefRequired
  @XmlAttribute
  private Formula health;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    return Outcome.of(
        args.world().combat().revive(args.actor(), args.subject(), health.number(args)));
  }
}
