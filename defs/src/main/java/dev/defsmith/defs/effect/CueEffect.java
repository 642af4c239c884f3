package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Tells the game to play an animation or write to its log. */
@DefDoc("Emits a cue, for the game's animations and log.")
public final class CueEffect extends TargetedEffect {
  @DefDoc("What the game knows it by.")
  @DefRequired
  @XmlAttribute
  private String cue;

  @DefDoc("Where it happens; at the target by default.")
  @XmlAttribute
  private @Nullable Where at;

  @DefDoc("A number for the game.")
  @XmlAttribute
  private @Nullable Formula amount;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    // Computed with or without a listener, as either may roll.
    int cell = at == null ? args.subject().cell() : at.cell(args);
    double number = amount == null ? 0 : amount.number(args);
    if (args.world().hasCueListener()) {
      args.world()
          .cue(
              new Cue(
                  cue,
                  args.actor(),
                  at == null ? args.subject() : at.holder(args),
                  cell,
                  number,
                  ""));
    }
    return Outcome.APPLIED;
  }
}
