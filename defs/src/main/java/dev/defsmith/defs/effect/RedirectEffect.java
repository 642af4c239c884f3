package dev.defsmith.defs.effect;

import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Gives the event another target, as a taunt does. */
@DefDoc("Turns the ability that is being used on another target.")
public record RedirectEffect(@DefDoc("The new target.") @DefRequired @XmlAttribute Who to)
    implements Effect {
  @Override
  public Outcome apply(EffectArgs args) {
    Event event = args.event();
    Holder target = to.holder(args);
    if (event == null || target == null || !target.isLive() || target.isDead()) {
      return Outcome.NOTHING;
    }
    event.setTarget(target);
    args.setTarget(target);
    return Outcome.APPLIED;
  }
}
