package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Ends the chain of the event that is being handled. */
@DefDoc("Stops the event, so that later handlers and the built-in behaviour do not run.")
public record StopEffect(
    @DefDoc("Whether the action fails too, so that nothing is spent on it.") @XmlAttribute
        boolean cancel)
    implements Effect, Linkable {
  @Override
  public Outcome apply(EffectArgs args) {
    Event event = args.event();
    if (event != null && cancel) {
      event.cancel();
    } else if (event != null) {
      event.stop();
    }
    return cancel ? Outcome.CANCELLED : Outcome.of(event != null);
  }

  @Override
  public void link(Link link) {
    if (!cancel) {
      Pitfalls.needsEvent(this, link);
    }
    link.enclosing(Handler.class)
        .filter(handler -> handler.event().get().lifecycle())
        .ifPresent(
            handler ->
                link.report(
                    RuleCode.RULE_MISUSE
                        .error(link.origin(), handler.event() + " cannot be stopped")
                        .withHelp("give the later handlers an If, or the modifier a <Gate>")));
  }
}
