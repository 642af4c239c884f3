package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;

/** Raises an event. */
@DefDoc("Raises an event on a holder, with the actor as its source.")
public final class RaiseEffect extends TargetedEffect implements Linkable {
  @DefDoc("The event.")
  @DefRequired
  @XmlAttribute
  private DefRef<EventDef> event;

  @DefDoc("Its values, as in <amount>5</amount>. The others are 0.")
  private Map<String, Formula> values = Map.of();

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    try (Event raised = args.world().event(event)) {
      List<String> names = event.get().values();
      for (int i = 0; i < names.size(); i++) {
        Formula value = values.get(names.get(i));
        raised.set(i, value == null ? 0 : value.number(args));
      }
      raised.setSource(args.actor()).setCause(args.self()).raise(args.subject());
      return raised.isCancelled() ? Outcome.CANCELLED : Outcome.APPLIED;
    }
  }

  @Override
  public void link(Link link) {
    if (event.get().lifecycle()) {
      link.report(
          RuleCode.RULE_MISUSE.error(
              link.origin("event"),
              event + " is a moment in a modifier's life, and cannot be raised"));
    }
    values.forEach((name, value) -> event.get().checkValue(name, value.place().origin(), link));
  }
}
