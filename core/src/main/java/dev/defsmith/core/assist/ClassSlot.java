package dev.defsmith.core.assist;

import dev.defsmith.core.type.Place;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.schemas.model.ObjectType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code Class}.
 *
 * @param named the present value, if any
 */
record ClassSlot(Scope scope, Place place, @Nullable Attribute named) implements Slot {
  @Override
  public void offerValues(Offers offers) {
    for (String fullName : place.classes()) {
      ObjectType type = typeOf(fullName);
      if (type != null) {
        offers
            .spelling(fullName, name -> type.equals(typeOf(name)))
            .ifPresent(name -> offers.className(name, TypedSlot.about(type, place.types())));
      }
    }
  }

  @Override
  public List<String> about() {
    ObjectType type = named == null ? null : place.withClass(named.mod(), named.text()).type();
    return type != null
        ? TypedSlot.about(type, place.types())
        : List.of("The class that this element fills: " + place.shape().describe() + ".");
  }

  private @Nullable ObjectType typeOf(String name) {
    return place.withClass(scope.writer(), name).type();
  }
}
