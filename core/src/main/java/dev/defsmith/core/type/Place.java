package dev.defsmith.core.type;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What fits at one element of a def. It needs only the names on the way there, so it also serves a
 * half-typed file.
 *
 * @param shape the shape of the element's content
 * @param type the class that the element fills, if it is an object and its class is known
 * @param field the field that the element is, or is an item of; null for the def itself
 */
public record Place(Types types, Shape shape, @Nullable ObjectType type, @Nullable Property field) {
  /** The place of a def's own element, if its name is a def type. */
  public static Optional<Place> ofDef(Types types, String writer, String name) {
    return Optional.ofNullable(types.findDefType(writer, name).value())
        .map(defType -> of(types, defType.shape(), null));
  }

  private static Place of(Types types, Shape declared, @Nullable Property field) {
    Shape shape = declared.written();
    ObjectType type = shape instanceof Nested place && !place.needsClass() ? place.own() : null;
    return new Place(types, shape, type, field);
  }

  /** This place, given the value of the element's {@code Class}. */
  public Place withClass(String writer, String name) {
    return shape instanceof Nested place
        ? new Place(types, shape, types.choose(place, writer, name).value(), field)
        : this;
  }

  /** This place, given the element's {@code Class} if it has one. */
  public Place as(Element element) {
    Attribute named = element.attribute("Class");
    return named == null ? this : withClass(named.mod(), named.text());
  }

  /** The place of a child element, if one of that name fits. */
  public Optional<Place> child(String name) {
    Property own = type == null ? null : type.element(name);
    if (own != null) {
      return Optional.of(of(types, own.elementShape(), own));
    } else if (shape instanceof Shape.ListOf list && name.equals("li")) {
      return Optional.of(of(types, list.item(), field));
    } else if (shape instanceof Shape.MapOf map) {
      // The long form's <li> stays at the map, so that its <Key> and <Value> come here too.
      Shape content = name.equals("li") ? map : name.equals("Key") ? map.key() : map.value();
      return Optional.of(of(types, content, field));
    }
    return Optional.empty();
  }

  /** The place of an attribute's value, if it is a field. */
  public Optional<Place> attribute(String name) {
    return Optional.ofNullable(type == null ? null : type.attribute(name))
        .map(own -> of(types, own.shape(), own));
  }

  /** The fields that fit here, of every kind. */
  public List<Property> fields() {
    return type == null ? List.of() : type.properties();
  }

  /** The full names that {@code Class} can have here. */
  public List<String> classes() {
    return shape instanceof Nested place
        ? types.choices(place).stream().map(choice -> types.fullName(choice.raw())).toList()
        : List.of();
  }

  /** The texts that fit here, or the keys of a map, if they are those of an enum or a boolean. */
  public List<String> values() {
    return text() instanceof Scalar scalar ? scalar.choices() : List.of();
  }

  /** The type of def whose ids fit here, as texts or as the keys of a map. */
  public Optional<Class<? extends Def>> refersTo() {
    return text() instanceof Shape.Ref ref ? Optional.of(ref.type()) : Optional.empty();
  }

  private Shape text() {
    Property value = type == null ? null : type.text();
    Shape text = value != null ? value.shape().written() : shape;
    boolean hasCommas = value != null || (field != null && field.kind() == Property.Kind.ATTRIBUTE);
    if (text instanceof Shape.ListOf list && hasCommas) {
      return list.item().written();
    }
    return text instanceof Shape.MapOf map ? map.key().written() : text;
  }
}
