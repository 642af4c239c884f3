package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Words;

/** Words the faults in the form of an element, and guesses what its author meant. */
final class Slips {
  private final Types types;
  private final Trail trail;

  Slips(Types types, Trail trail) {
    this.types = types;
    this.trail = trail;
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
      String message = "<" + element.name() + "> has no attribute " + attribute.name();
      trail.fail(BindFault.UNKNOWN_FIELD, attribute, message, help(element, attribute, shape));
    }
  }

  private static String help(Element element, Attribute attribute, Shape shape) {
    String name = attribute.name();
    if (name.equals("Remove") || name.equals("Key")) {
      return name
          + " works only on an <li>; to drop what is inherited, write <"
          + element.name()
          + " Inherit=\"False\">";
    } else if (name.equals("Class")
        && shape instanceof Shape.ListOf list
        && !list.item().isText()) {
      return "move it to an <li>";
    }
    return UnknownFields.nearest(name, Names.steering(false))
        .filter(near -> !near.equals("Class"))
        .map(near -> "did you mean " + near + "?")
        .orElse(
            shape instanceof Shape.MapOf
                ? "write <" + name + ">" + attribute.text() + "</" + name + "> inside it"
                : "remove it: the element takes only " + shape.describe());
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
    String help =
        element.hasElements() ? "remove the text" : UnknownFields.otherHelp(type, "", false);
    unexpected(element, text, "the fields of " + Words.a(type.name()), help);
  }

  void notAnItem(Element list, Node child, Shape.ListOf shape) {
    String help = "rename it to <li>";
    if (!(child instanceof Element element)) {
      boolean isShort = shape.item().isText() && child.text().matches("[^<&,\\s]{1,40}");
      help = isShort ? "write <li>" + child.text() + "</li>" : "put each item in its own <li>";
    } else if (element.name().equals(list.name())) {
      help = "remove the inner <" + list.name() + ">, and keep its items";
    } else if (shape.item().written() instanceof Nested place
        && types.choose(place, element.mod(), element.name()).value() != null) {
      help = "write <li Class=\"" + element.name() + "\">";
    } else if (!shape.item().isText() && !element.hasElements()) {
      help = "put each item in its own <li>";
    }
    unexpected(list, child, shape.describe(), help);
  }
}
