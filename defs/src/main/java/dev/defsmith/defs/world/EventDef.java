package dev.defsmith.defs.world;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.Link;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.expression.Scoped;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of event. */
@DefDoc("A kind of event that handlers can answer.")
public record EventDef(
    DefHeader header,
    @DefDoc("The names of the numbers that it carries, read as event.name.") @XmlAttribute
        List<String> values,
    @DefDoc("Whether it is a moment in a modifier's life, which only that modifier hears.")
        @XmlAttribute
        boolean lifecycle,
    @DefDoc("What happens after all handlers, unless one of them stops the event.")
        @Nullable Effect builtIn)
    implements Def, Scoped {
  /** The position of a value, or -1. */
  public int indexOf(String value) {
    return values.indexOf(value);
  }

  /** Reports a value that this event does not have. */
  public void checkValue(String value, Origin origin, Link link) {
    if (indexOf(value) < 0) {
      link.report(
          RuleCode.BAD_ARGUMENT
              .error(origin, id() + " has no value " + value)
              .withHelp(valueHelp()));
    }
  }

  String valueHelp() {
    return values.isEmpty() ? "it has no values" : "its values are " + String.join(", ", values);
  }

  @Override
  public void declare(Scope scope, Object child) {
    if (!lifecycle) {
      scope.define("event", new EventTerm(this));
    }
  }
}
