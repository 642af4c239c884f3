package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Set;

/** Gives the event another target, as a taunt does. */
@DefDoc("Turns the ability that is being used on another target.")
public record RedirectEffect(@DefDoc("The new target.") @DefRequired @XmlAttribute Who to)
    implements Effect, Linkable {
  private static final Set<String> FIXED_TARGET =
      Set.of(CoreDefOf.DEAL_DAMAGE.id(), CoreDefOf.TAKE_DAMAGE.id(), CoreDefOf.TAKE_HEALING.id());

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

  @Override
  public void link(Link link) {
    Pitfalls.needsEvent(this, link);
    link.enclosing(Handler.class)
        .map(Handler::event)
        .filter(event -> event.get().lifecycle() || FIXED_TARGET.contains(event.id()))
        .ifPresent(
            event ->
                link.report(
                    RuleCode.RULE_MISUSE
                        .error(link.origin(), event + " cannot be redirected")
                        .withHelp(
                            "redirect the ability in Attack or Attacked; or pass the amount on with a DamageEffect or HealEffect, and add a StopEffect")));
  }
}
