package dev.defsmith.core.patch;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import java.util.Objects;

/** What people call a def, in either dialect. */
public final class DefName {
  private DefName() {}

  /** Its id, or the {@code Name} of one that is only a parent. Empty if it has neither. */
  public static String of(Element def) {
    Element defName = def.lastChildIgnoringCase("defName");
    String id = defName != null ? defName.text() : def.value(Ids.ID);
    return id != null ? id : Objects.requireNonNullElse(def.value("Name"), "");
  }

  /** What children call a parent: its {@code Name}, else its id. */
  public static String ofParent(Element def) {
    return Objects.requireNonNullElse(def.value("Name"), of(def));
  }
}
