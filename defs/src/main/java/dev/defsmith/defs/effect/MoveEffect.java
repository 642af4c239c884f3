package dev.defsmith.defs.effect;

import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Moves a holder at once. */
@DefDoc("Moves a unit or thing to a square, if it can stand there.")
public final class MoveEffect extends TargetedEffect {
  @DefDoc("The square.")
  @DefRequired
  @XmlAttribute
  private Where to;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    Holder subject = args.subject();
    return Outcome.of(subject.isLive() && args.map(to.place()).place(subject, to.cell(args)));
  }
}
