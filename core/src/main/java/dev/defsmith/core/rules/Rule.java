package dev.defsmith.core.rules;

import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.xml.Element;
import org.jspecify.annotations.Nullable;

/** A {@code <Rule>} whose form is right. Its expressions are not yet compiled. */
record Rule(
    Element xml,
    Severity severity,
    Element select,
    Element assertion,
    Element message,
    @Nullable Element help) {

  /** Such as "the rule potion-power of Balance". */
  String name() {
    String id = xml.value("Id");
    return (id == null ? "a rule" : "the rule " + id) + " of " + xml.mod();
  }
}
