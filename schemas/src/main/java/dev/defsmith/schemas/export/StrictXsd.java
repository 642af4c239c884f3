package dev.defsmith.schemas.export;

import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The XSD of resolved defs. XSD 1.0 cannot choose a type by {@code Class}, so a place that several
 * classes fit is open, and whoever validates names the type with {@code xsi:type}. The same goes
 * for the values of a map.
 */
public final class StrictXsd {
  private static final String OPEN = "xs:anyType";

  private final Catalog catalog;
  private final XsdText xsd = new XsdText();
  private final Map<ObjectType, String> objects = new HashMap<>();
  private final IdentityHashMap<Shape, String> shapes = new IdentityHashMap<>();
  private final Deque<ObjectType> undefined = new ArrayDeque<>();
  private final String text;

  public StrictXsd(Catalog catalog) {
    this(catalog, false);
  }

  /** One whose def elements take any type that {@code xsi:type} names, that of a text too. */
  public static StrictXsd open(Catalog catalog) {
    return new StrictXsd(catalog, true);
  }

  private StrictXsd(Catalog catalog, boolean isOpen) {
    this.catalog = catalog;
    StringBuilder defs = new StringBuilder();
    for (Map.Entry<String, List<Nested>> type : Spellings.of(catalog.defTypes()).entrySet()) {
      String content = type.getValue().size() > 1 ? OPEN : element(type.getValue().get(0));
      defs.append(XsdText.declare("element", type.getKey(), isOpen ? OPEN : content, "", ""));
    }
    while (!undefined.isEmpty()) {
      define(undefined.remove());
    }
    String root = xsd.define("complexType", "Defs", ">" + XsdText.anyOf(defs));
    this.text = xsd.document(XsdText.declare("element", "Defs", root, "", ""));
  }

  public String text() {
    return text;
  }

  /** The name of a class's type, or null if the schema does not cover the class. */
  public @Nullable String typeName(ObjectType type) {
    return objects.get(type);
  }

  /** The name of the type that an element of that shape is declared with. */
  public @Nullable String typeName(Shape shape) {
    return shapes.get(shape);
  }

  private String element(Shape declared) {
    Shape shape = declared.written();
    String name = shapes.get(shape);
    if (name == null) {
      name = newElement(shape);
      shapes.put(shape, name);
    }
    return name;
  }

  private String newElement(Shape shape) {
    if (shape instanceof Nested nested) {
      List<String> names = new ArrayList<>();
      for (ObjectType choice : catalog.choices(nested)) {
        names.add(name(choice));
      }
      return names.size() == 1 ? names.get(0) : OPEN;
    } else if (shape instanceof Shape.ListOf list) {
      String item = element(list.item());
      String items = XsdText.anyOf(XsdText.declare("element", "li", item, "", ""));
      return xsd.define("complexType", item + ".list", ">" + items);
    } else if (shape instanceof Shape.MapOf map) {
      element(map.key());
      element(map.value());
      return xsd.define("complexType", "map", ">" + XsdText.wildcard("lax"));
    }
    return shape instanceof Shape.Raw ? xsd.anything() : xsd.simple(shape);
  }

  /** The type of a field that is one text, which may be a list with commas. */
  private String simple(Property field) {
    return shapes.computeIfAbsent(field.shape().written(), xsd::simple);
  }

  private String name(ObjectType type) {
    String name = objects.get(type);
    if (name == null) {
      name = xsd.reserve(catalog.fullName(type));
      objects.put(type, name);
      undefined.add(type);
    }
    return name;
  }

  private void define(ObjectType type) {
    boolean hasItems = false;
    for (Property property : type.properties()) {
      hasItems |= property.kind() == Kind.ITEMS;
    }
    StringBuilder elements = new StringBuilder();
    StringBuilder attributes = new StringBuilder();
    for (Property property : type.properties()) {
      if (property.kind() == Kind.ATTRIBUTE) {
        String use = property.required() ? " use=\"required\"" : "";
        attributes.append(XsdText.declare("attribute", property.name(), simple(property), use, ""));
      } else if (property.kind() != Kind.TEXT) {
        String occurs = property.required() || hasItems ? "" : " minOccurs=\"0\"";
        String content = element(property.elementShape());
        elements.append(XsdText.declare("element", property.name(), content, occurs, ""));
      }
    }
    attributes.append(XsdText.declare("attribute", "Class", "xs:string", "", ""));
    Property value = type.text();
    String body;
    if (value != null) {
      String base = simple(value);
      body = XsdText.text(value.required() ? base : xsd.orEmpty(base), attributes);
    } else {
      // xs:all cannot repeat an element, so it cannot hold bare items.
      body =
          (hasItems ? XsdText.anyOf(elements) : "<xs:all>" + elements + "</xs:all>") + attributes;
    }
    xsd.put("complexType", name(type), ">" + body);
  }
}
