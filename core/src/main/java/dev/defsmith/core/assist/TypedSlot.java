package dev.defsmith.core.assist;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.bind.References;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A slot that a class describes.
 *
 * @param name the name of its element or attribute
 */
record TypedSlot(Scope scope, Place place, String name) implements Slot {
  @Override
  public Slot child(Element child) {
    return place
        .child(child.name())
        .<Slot>map(inner -> new TypedSlot(scope, inner.as(child), child.name()))
        .orElse(NONE);
  }

  @Override
  public Slot attribute(String attribute) {
    return place
        .attribute(attribute)
        .<Slot>map(inner -> new TypedSlot(scope, inner, attribute))
        .orElse(NONE);
  }

  @Override
  public void offerElements(Offers offers) {
    for (Property field : fields(Property.Kind.ELEMENT)) {
      offers.field(field.name(), firstAttribute(field.shape()), about(field));
    }
    for (Property field : fields(Property.Kind.ITEMS)) {
      offers.item("li", firstAttribute(field.elementShape()), about(field));
    }
    Property holder = place.field();
    if (place.shape() instanceof Shape.ListOf list) {
      offers.item("li", firstAttribute(list.item()), List.of(list.item().describe()));
    } else if (place.shape() instanceof Shape.MapOf map && holder != null) {
      if (name.equals("li") && holder.shape().written() instanceof Shape.MapOf) {
        offers.field("Key", "", List.of(map.key().describe()));
        offers.field("Value", firstAttribute(map.value()), List.of(map.value().describe()));
      } else {
        offerTexts(offers.asElements());
      }
    }
  }

  @Override
  public void offerAttributes(Offers offers) {
    fields(Property.Kind.ATTRIBUTE).forEach(field -> offers.attribute(field.name(), about(field)));
  }

  /** Required fields first, and those that every def has last. */
  private List<Property> fields(Property.Kind kind) {
    return place.fields().stream()
        .filter(field -> field.kind() == kind)
        .sorted(
            Comparator.comparing((Property field) -> !field.required())
                .thenComparing(Property::isInHeader))
        .toList();
  }

  @Override
  public void offerValues(Offers offers) {
    if (!(place.shape() instanceof Shape.MapOf)) {
      offerTexts(offers);
    }
  }

  private void offerTexts(Offers offers) {
    place.values().forEach(offers::word);
    place.refersTo().ifPresent(type -> offerIds(type, offers));
  }

  private void offerIds(Class<? extends Def> type, Offers offers) {
    for (Tag tag : scope.markup.defs()) {
      String id = scope.value(tag, Ids.ID);
      if (!id.isEmpty() && !scope.value(tag, "Abstract").equalsIgnoreCase("true")) {
        Element def = scope.head(tag);
        if (scope
            .load
            .placeOf(def)
            .map(own -> own.as(def).type())
            .filter(own -> type.isAssignableFrom(own.raw()))
            .isPresent()) {
          offers.ownDef(id, def);
        }
      }
    }
    for (String name : scope.load.index.types()) {
      Types.DefType held = place.types().findDefType(scope.writer(), name).value();
      Class<?> raw = held == null ? null : held.shape().raw();
      if (raw != null && (type.isAssignableFrom(raw) || raw.isAssignableFrom(type))) {
        offers.defs(scope.load.index.ofType(name), this);
      }
    }
  }

  @Override
  public List<Element> defsNamed(String word) {
    return place
        .refersTo()
        .flatMap(type -> references().resolve(scope.writer(), word, type))
        .map(ResolvedDef::element)
        .stream()
        .toList();
  }

  private References references() {
    return requireNonNull(scope.load.binding).references();
  }

  @Override
  public List<String> about() {
    List<String> about = new ArrayList<>();
    Property field = place.field();
    if (field != null) {
      about.addAll(field.name().equals(name) ? about(field) : List.of(place.shape().describe()));
    }
    if (place.type() != null) {
      about.addAll(about(place.type(), place.types()));
    }
    return about;
  }

  private static List<String> about(Property field) {
    String fallback = field.defaultText();
    String need =
        field.required()
            ? " (required)"
            : fallback == null || fallback.isEmpty() ? "" : " (default: " + fallback + ")";
    return paragraphs(field.shape().describe() + need, field.doc());
  }

  static List<String> about(ObjectType type, Types types) {
    return paragraphs(types.fullName(type.raw()), type.doc());
  }

  private static List<String> paragraphs(String summary, String doc) {
    return doc.isEmpty() ? List.of(summary) : List.of(summary, doc);
  }

  private static String firstAttribute(Shape shape) {
    return shape.written() instanceof Nested nested && nested.needsClass() ? "Class" : "";
  }
}
