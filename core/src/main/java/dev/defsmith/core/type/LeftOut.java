package dev.defsmith.core.type;

import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import java.util.ArrayList;
import java.util.List;

/**
 * A field that a def's XML does not set, so that it has its class's default.
 *
 * @param owner the element that lacks it
 * @param text the default as XML would spell it; empty if that is nothing, or more than one text
 */
public record LeftOut(Element owner, Property field, String text) {
  /** Those of one resolved def, outer elements first. */
  public static List<LeftOut> in(Element def, Types types) {
    List<LeftOut> found = new ArrayList<>();
    Place.ofDef(types, def.mod(), def.name()).ifPresent(place -> collect(def, place, found));
    return found;
  }

  private static void collect(Element element, Place declared, List<LeftOut> found) {
    Place place = declared.as(element);
    ObjectType type = place.type();
    for (Property field : place.fields()) {
      boolean isWritten =
          switch (field.kind()) {
            case ATTRIBUTE -> element.attribute(field.name()) != null;
            case ELEMENT, ITEMS -> element.child(field.name()) != null;
            case TEXT -> element.childCount() > 0;
          };
      if (type != null && !isWritten && !field.required() && !field.isInHeader()) {
        found.add(new LeftOut(element, field, type.defaultOf(field)));
      }
    }
    for (Element child : element.elements()) {
      place.child(child.name()).ifPresent(inner -> collect(child, inner, found));
    }
  }
}
