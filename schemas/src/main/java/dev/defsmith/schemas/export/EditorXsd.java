package dev.defsmith.schemas.export;

import com.google.common.collect.Lists;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The XSD of def files as they are written, for ordinary XML editors. Nothing is required, since a
 * parent or a patch may supply it, and a place takes the fields of all the classes that fit it.
 */
public final class EditorXsd {
  private static final List<String> STEERING =
      List.of("Inherit", "MayRequire", "MayRequireAnyOf", "Key", "Remove");
  private static final List<String> STEERING_DEFS = List.of("Name", "ParentName", "Abstract");

  private final Catalog catalog;
  private final XsdText xsd = new XsdText();
  private final Map<Nested, List<ObjectType>> choices = new HashMap<>();
  private final Map<Set<ObjectType>, String> objects = new HashMap<>();
  private final Deque<Set<ObjectType>> undefined = new ArrayDeque<>();
  private final String steering;

  private EditorXsd(Catalog catalog) {
    this.catalog = catalog;
    String group = xsd.define("attributeGroup", "steering", ">" + strings(STEERING));
    this.steering = "\n    <xs:attributeGroup ref=\"" + group + "\"/>";
  }

  public static String of(Catalog catalog) {
    return new EditorXsd(catalog).write();
  }

  private String write() {
    StringBuilder defs = new StringBuilder();
    for (Map.Entry<String, List<Nested>> type : Spellings.of(catalog.defTypes()).entrySet()) {
      List<Nested> places = type.getValue();
      String doc = places.get(0).own().doc();
      defs.append(XsdText.declare("element", type.getKey(), element(places), "", doc));
    }
    while (!undefined.isEmpty()) {
      define(undefined.remove());
    }
    String root = xsd.define("complexType", "Defs", ">" + XsdText.anyOf(defs) + steering);
    return xsd.document(
        XsdText.declare("element", "Defs", root, "", "")
            + XsdText.declare("element", "Patch", xsd.anything(), "", "")
            + defs);
  }

  /** The type of an element that may have any of these shapes. */
  private String element(List<? extends Shape> shapes) {
    Set<ObjectType> types = new LinkedHashSet<>();
    List<Shape> items = new ArrayList<>();
    int nested = 0;
    for (Shape shape : shapes) {
      if (shape.written() instanceof Nested place) {
        types.addAll(choices.computeIfAbsent(place, catalog::choices));
        nested++;
      } else if (shape.written() instanceof Shape.ListOf list) {
        items.add(list.item());
      }
    }
    if (nested == shapes.size() && !types.isEmpty()) {
      return name(types);
    } else if (items.size() == shapes.size()) {
      String item = element(items);
      String content = XsdText.anyOf(XsdText.declare("element", "li", item, "", ""));
      return xsd.define("complexType", item + ".list", ">" + content + steering);
    } else if (shapes.stream().allMatch(Shape::isText)) {
      // An element that only steers, as with Remove, is empty.
      String text = simple(shapes);
      return xsd.define(
          "complexType", text + ".element", ">" + XsdText.text(xsd.orEmpty(text), steering));
    }
    return xsd.anything();
  }

  private String simple(List<? extends Shape> shapes) {
    List<String> types = shapes.stream().map(xsd::simple).distinct().toList();
    return types.size() == 1 ? types.get(0) : "xs:string";
  }

  private String name(Set<ObjectType> types) {
    String name = objects.get(types);
    if (name == null) {
      String first = catalog.fullName(types.iterator().next());
      name = xsd.reserve(types.size() == 1 ? first : first + ".orOther");
      objects.put(types, name);
      undefined.add(types);
    }
    return name;
  }

  private void define(Set<ObjectType> types) {
    Map<String, List<Property>> elements = new LinkedHashMap<>();
    Map<String, List<Property>> attributes = new LinkedHashMap<>();
    Set<String> classes = new TreeSet<>();
    boolean hasText = false;
    boolean isDef = false;
    for (ObjectType type : types) {
      classes.add(type.name());
      classes.add(catalog.fullName(type));
      isDef |= Def.class.isAssignableFrom(type.raw());
      for (Property field : type.properties()) {
        if (field.kind() == Kind.TEXT) {
          hasText = true;
        } else {
          (field.kind() == Kind.ATTRIBUTE ? attributes : elements)
              .computeIfAbsent(field.name(), name -> new ArrayList<>())
              .add(field);
        }
      }
    }
    StringBuilder children = new StringBuilder();
    elements.forEach(
        (name, fields) -> {
          String type = element(Lists.transform(fields, Property::elementShape));
          children.append(XsdText.declare("element", name, type, "", doc(fields)));
        });
    // With no content at all, an element could not even hold a line break.
    boolean isMixed = hasText || elements.isEmpty();
    StringBuilder body = new StringBuilder(isMixed ? " mixed=\"true\">" : ">");
    body.append(XsdText.anyOf(children));
    attributes.forEach(
        (name, fields) -> {
          String type = simple(Lists.transform(fields, Property::shape));
          body.append(XsdText.declare("attribute", name, type, "", doc(fields)));
        });
    String named = xsd.enumeration(name(types) + ".class", classes);
    body.append(XsdText.declare("attribute", "Class", named, "", ""));
    body.append(XsdText.declare("attribute", "class", named, "", ""));
    body.append(strings(isDef ? STEERING_DEFS : List.of())).append(steering);
    xsd.put("complexType", name(types), body.toString());
  }

  private static String doc(List<Property> fields) {
    List<String> docs = fields.stream().map(Property::doc).distinct().toList();
    return docs.size() == 1 ? docs.get(0) : "";
  }

  private static String strings(List<String> attributes) {
    return attributes.stream()
        .map(name -> XsdText.declare("attribute", name, "xs:string", "", ""))
        .collect(Collectors.joining());
  }
}
