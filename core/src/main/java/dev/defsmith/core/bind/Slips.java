package dev.defsmith.core.bind;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words the faults in the form of an element, and guesses what its author meant. */
final class Slips {
  private record Name(ObjectType type, String name, boolean isAttribute) {}

  private record Guess(@Nullable Property meant, String otherHelp) {}

  private final Trail trail;

  /** Each heir of a parent repeats its slips. */
  private final Map<Name, Guess> guesses = new HashMap<>();

  Slips(Trail trail) {
    this.trail = trail;
  }

  /** The candidate that differs only in case and separators, or else the closest. */
  static Optional<String> nearest(String typed, List<String> candidates) {
    String bare = typed.replaceAll("[_\\- ]", "");
    return candidates.stream()
        .filter(bare::equalsIgnoreCase)
        .findFirst()
        .or(() -> Suggestions.closest(typed, candidates));
  }

  /** Reports a child or attribute that is no field, and returns the field that was meant. */
  @Nullable Property unknown(ObjectType type, Element owner, Node node, String name) {
    boolean isAttribute = node instanceof Attribute;
    String written = isAttribute ? "attribute " + name : "field <" + name + ">";
    Property twin = isAttribute ? type.element(name) : type.attribute(name);
    if (twin != null) {
      String is = isAttribute ? "an element, not an attribute" : "an attribute, not an element";
      trail.fail(
          BindFault.MISPLACED_FIELD,
          node,
          name + " of " + type.name() + " is " + is,
          "write " + example(twin, owner, node));
      return twin;
    }
    Guess guess =
        guesses.computeIfAbsent(
            new Name(type, name, isAttribute),
            key -> new Guess(meant(type, name), otherHelp(type, name, isAttribute)));
    Property meant = guess.meant();
    String help;
    if (meant != null) {
      boolean samePlace = (meant.kind() == Kind.ATTRIBUTE) == isAttribute;
      String shown = isAttribute ? meant.name() : meant.spelling();
      help = "did you mean " + (samePlace ? shown : example(meant, owner, node)) + "?";
    } else {
      help = guess.otherHelp();
    }
    trail.fail(BindFault.UNKNOWN_FIELD, node, type.name() + " has no " + written, help);
    return meant;
  }

  private static @Nullable Property meant(ObjectType type, String name) {
    List<String> names = Lists.transform(type.properties(), Property::name);
    for (Property property : type.properties()) {
      if (property.field().getName().equalsIgnoreCase(name)) {
        return property;
      }
    }
    return nearest(name, names)
        .map(near -> type.properties().get(names.indexOf(near)))
        .orElse(null);
  }

  private static String otherHelp(ObjectType type, String name, boolean isAttribute) {
    List<String> steering = Names.steering(Def.class.isAssignableFrom(type.raw()));
    Optional<String> near = nearest(name, steering);
    if (near.isPresent() && (isAttribute || near.get().equals(name))) {
      return "did you mean the attribute " + near.get() + "?";
    }
    List<String> fields = new ArrayList<>();
    for (Property property : type.properties()) {
      if (!property.isInHeader() && property.kind() != Kind.TEXT) {
        fields.add(property.spelling());
      }
    }
    return fields.isEmpty() ? "remove it" : "it takes " + Words.oneOf(fields);
  }

  private static String example(Property field, Element owner, Node written) {
    String text = written.text();
    boolean isShort = field.shape().isText() && text.matches("[^<&\"\\n]{1,40}");
    String value = isShort ? text : "...";
    return field.kind() == Kind.ATTRIBUTE
        ? "<" + owner.name() + " " + field.name() + "=\"" + value + "\">"
        : "<" + field.name() + ">" + value + "</" + field.name() + ">";
  }

  void missing(ObjectType type, Element element, Property field) {
    String message = type.name() + " needs " + field.spelling();
    String help = "add it, with " + field.elementShape().describe();
    trail.fail(BindFault.MISSING_FIELD, element, message, help);
  }

  void twice(BindFault code, Element first, Element second, String what, String help) {
    Diagnostic error = code.error(second.origin(), what + " is set twice").withHelp(help);
    trail.fail(new Fault(error.withRelated(first.origin(), "it is first set here"), second, null));
  }

  /** For an element that is no object, and so has no attributes. */
  void attributes(Element element, Shape shape) {
    for (Attribute attribute : element.attributes()) {
      String help =
          nearest(attribute.name(), Names.steering(false))
              .map(near -> "did you mean " + near + "?")
              .orElse("remove it: the element takes only " + shape.describe());
      String message = "<" + element.name() + "> has no attribute " + attribute.name();
      trail.fail(BindFault.UNKNOWN_FIELD, attribute, message, help);
    }
  }

  /** For a child that has no place in its parent. */
  void unexpected(Element parent, Node child, String takes, String help) {
    String found =
        child instanceof Element element
            ? "<" + element.name() + ">"
            : "the text " + Words.quote(child.text());
    String message = "<" + parent.name() + "> takes " + takes + ", not " + found;
    trail.fail(BindFault.UNEXPECTED_CONTENT, child, message, help);
  }

  void strayText(ObjectType type, Element element, Node text) {
    String help = element.hasElements() ? "remove the text" : otherHelp(type, "", false);
    unexpected(element, text, "the fields of " + Words.a(type.name()), help);
  }

  void notAnItem(Element list, Node child, Shape.ListOf shape) {
    String help = "rename it to <li>";
    if (!(child instanceof Element element)) {
      boolean isShort = shape.item().isText() && child.text().matches("[^<&,\\s]{1,40}");
      help = isShort ? "write <li>" + child.text() + "</li>" : "put each item in its own <li>";
    } else if (!shape.item().isText() && !element.hasElements()) {
      help = "put each item in its own <li>";
    }
    unexpected(list, child, shape.describe(), help);
  }
}
