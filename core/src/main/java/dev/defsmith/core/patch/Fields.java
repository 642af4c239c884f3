package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;

/** Reads the fields of operations, and gathers the faults in how they are written. */
final class Fields {
  private static final List<String> ATTRIBUTES =
      List.of("Class", Requirements.ALL, Requirements.ANY);

  final List<Diagnostic> faults = new ArrayList<>();
  private final Dialect dialect;

  Fields(Dialect dialect) {
    this.dialect = dialect;
  }

  static Element required(Element xml, String field) {
    Element found = xml.lastChildIgnoringCase(field);
    if (found == null) {
      throw new Abort(
          PatchFault.BAD_OPERATION
              .error(xml.origin(), xml.value("Class") + " needs <" + field + ">")
              .withHelp("add <" + field + ">...</" + field + ">"));
    }
    return found;
  }

  /** The text of a field. RimWorld reads a backslash and an n as a line break. */
  static String text(Element field, Dialect dialect) {
    return dialect == Dialect.RIMWORLD ? field.text().replace("\\n", "\n") : field.text();
  }

  /** RimWorld takes the first choice for one that it does not know. */
  String choice(Element xml, String name, List<String> choices, String absent) {
    Element field = xml.lastChildIgnoringCase(name);
    if (field == null) {
      return absent;
    }
    String written = field.text().trim();
    for (String choice : choices) {
      if (dialect == Dialect.RIMWORLD ? choice.equals(written) : choice.equalsIgnoreCase(written)) {
        return choice;
      }
    }
    faults.add(
        PatchFault.BAD_OPERATION
            .error(field.origin(), "<" + name + "> cannot be \"" + written + "\"")
            .withHelp("write one of " + String.join(", ", choices)));
    return choices.get(0);
  }

  List<Element> named(String name, List<? extends Node> children) {
    List<Element> items = new ArrayList<>(children.size());
    for (Node child : children) {
      if (child instanceof Element item && item.name().equals(name)) {
        items.add(item);
      } else {
        String type =
            child instanceof Element item && item.name().startsWith(OperationClass.PREFIX)
                ? " Class=\"" + item.name() + "\""
                : "";
        ignored(
            child,
            "only <" + name + "> can stand here",
            "write <" + name + type + "> ... </" + name + ">");
      }
    }
    return items;
  }

  void check(Element xml, OperationClass type) {
    for (int i = 0; i < xml.attributeCount(); i++) {
      Attribute attribute = xml.attribute(i);
      if (!ATTRIBUTES.contains(attribute.name())) {
        ignored(
            attribute,
            "an operation has no attribute " + attribute.name(),
            Suggestions.didYouMean(attribute.name(), ATTRIBUTES).orElse("its fields are elements"));
      }
    }
    long seen = 0;
    for (int i = xml.childCount() - 1; i >= 0; i--) {
      if (!(xml.child(i) instanceof Element field)) {
        ignored(xml.child(i), "this text stands between the fields of an operation", "remove it");
        continue;
      }
      long bit = bitOf(field.name(), type);
      if (bit == 0) {
        List<String> fields = new ArrayList<>(type.fields());
        fields.add("success");
        ignored(
            field,
            type.className() + " has no field <" + field.name() + ">",
            Suggestions.closest(field.name(), fields)
                .map(near -> "did you mean <" + near + ">?")
                .orElse("it takes <" + String.join(">, <", fields) + ">"));
      } else if ((seen & bit) != 0) {
        ignored(
            field,
            "<" + field.name() + "> is written twice, and only the last counts",
            "remove one, or write two operations");
      }
      seen |= bit;
    }
  }

  /** A bit of its own for each field of the operation, and 0 for any other name. */
  private static long bitOf(String name, OperationClass type) {
    for (int i = 0; i < type.fields().size(); i++) {
      if (type.fields().get(i).equalsIgnoreCase(name)) {
        return 2L << i;
      }
    }
    return name.equalsIgnoreCase("success") ? 1 : 0;
  }

  private void ignored(Node node, String message, String help) {
    faults.add(
        PatchFault.BAD_OPERATION
            .at(dialect.severityOfIgnored(), node.origin(), message)
            .withHelp(help));
  }
}
