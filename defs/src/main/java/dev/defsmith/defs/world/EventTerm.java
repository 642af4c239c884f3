package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.ExpressionCode;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.Site;
import dev.defsmith.defs.expression.Term;

/** The variable {@code event}, whose members are the values of one kind of event. */
record EventTerm(EventDef def) implements Term {
  @Override
  public String type() {
    return "the event";
  }

  @Override
  public Term member(String name, Site site) {
    int index = def.indexOf(name);
    if (index < 0) {
      throw site.place()
          .fault(
              ExpressionCode.EXPRESSION_NAME, def.id() + " has no value " + name, def.valueHelp());
    }
    Place place = site.place();
    return (NumberTerm)
        frame -> {
          Event event = EffectArgs.of(frame).event();
          if (event == null) {
            throw place.fault("no event is running");
          }
          return event.get(index);
        };
  }
}
