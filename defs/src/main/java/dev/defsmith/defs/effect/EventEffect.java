package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Changes a value of the event that is being handled. */
@DefDoc("Changes a value of the event, such as the amount of damage that is about to be taken.")
public final class EventEffect extends ChangeEffect {
  @DefDoc("The value's name.")
  @XmlAttribute
  private String value = "amount";

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    Event event = args.event();
    int index = event == null ? -1 : event.ref().get().indexOf(value);
    if (event == null || index < 0) {
      return Outcome.NOTHING;
    }
    event.set(index, change(event.get(index), args));
    return Outcome.APPLIED;
  }

  @Override
  public void link(Link link) {
    super.link(link);
    Pitfalls.needsEvent(this, link);
    link.enclosing(Handler.class)
        .ifPresent(handler -> handler.event().get().checkValue(value, link.origin("value"), link));
  }
}
