package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.patch.Operation.Action;
import dev.defsmith.core.patch.Operation.Success;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.XPath;
import dev.defsmith.core.xpath.XPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses the operations of one file. */
final class OperationParser {
  private static final List<String> SUCCESS = List.of("Normal", "Invert", "Always", "Never");
  private static final List<String> ORDER = List.of("Append", "Prepend");
  private static final List<String> ATTRIBUTES =
      List.of("Class", Requirements.ALL, Requirements.ANY);

  /** The operations of a file, with the faults that can be seen without running them. */
  record Parsed(List<Operation> operations, List<Diagnostic> faults) {}

  private final Dialect dialect;
  private final List<Diagnostic> faults = new ArrayList<>();

  private OperationParser(Dialect dialect) {
    this.dialect = dialect;
  }

  static Parsed parse(List<Element> items, Dialect dialect) {
    OperationParser parser = new OperationParser(dialect);
    return new Parsed(parser.operations(parser.named("Operation", items)), parser.faults);
  }

  /** One operation again, whose faults are known. */
  static Operation parse(Element operation, Dialect dialect) {
    return new OperationParser(dialect).operation(operation);
  }

  private List<Operation> operations(List<Element> items) {
    List<Operation> operations = new ArrayList<>(items.size());
    for (Element item : items) {
      operations.add(operation(item));
    }
    return operations;
  }

  private Operation operation(Element xml) {
    Success success =
        Success.valueOf(choice(xml, "success", SUCCESS, "Normal").toUpperCase(Locale.ROOT));
    try {
      return new Operation(xml, success, action(xml));
    } catch (Abort e) {
      // RimWorld notices such a fault only if it reaches the operation.
      if (dialect == Dialect.DEFSMITH) {
        faults.add(e.diagnostic);
      }
      return new Operation(xml, success, new Operation.Invalid(e.diagnostic));
    }
  }

  private Action action(Element xml) {
    String className = xml.value("Class");
    if (className == null || OperationClass.plain(className).equals("patchoperation")) {
      if (dialect == Dialect.RIMWORLD) {
        return new Operation.Classless();
      }
      throw new Abort(noClass(xml));
    }
    OperationClass type = OperationClass.named(className, dialect);
    if (type == null) {
      return dialect == Dialect.RIMWORLD || xml.lastChildIgnoringCase("xpath") == null
          ? new Operation.Unknown()
          : new Operation.Edit(null, path(xml), value(xml, false), false);
    }
    checkFields(xml, type);
    return switch (type) {
      case TEST -> new Operation.Test(path(xml));
      case SEQUENCE ->
          new Operation.Sequence(operations(named("li", required(xml, "operations").children())));
      case CONDITIONAL ->
          new Operation.Conditional(path(xml), branch(xml, "match"), branch(xml, "nomatch"));
      case FIND_MOD ->
          new Operation.FindMod(
              named("li", required(xml, "mods").children()),
              branch(xml, "match"),
              branch(xml, "nomatch"));
      case ADD, ADD_MOD_EXTENSION, ADD_OR_REPLACE, INSERT, REPLACE -> {
        String order =
            choice(xml, "order", ORDER, type == OperationClass.INSERT ? "Prepend" : "Append");
        yield new Operation.Edit(type, path(xml), value(xml, true), order.equals("Prepend"));
      }
      default -> new Operation.Edit(type, path(xml), value(xml, false), false);
    };
  }

  static Diagnostic noClass(Element xml) {
    return PatchFault.BAD_OPERATION
        .error(xml.origin(), "<" + xml.name() + "> does not say which operation it is")
        .withHelp(
            xml.child("Operation") != null
                ? "put the Class and the fields on <"
                    + xml.name()
                    + "> itself, with no <Operation> in it"
                : "add a class, such as Class=\"PatchOperationAdd\"");
  }

  private @Nullable Operation branch(Element xml, String name) {
    Element branch = xml.lastChildIgnoringCase(name);
    return branch == null ? null : operation(branch);
  }

  private static Element value(Element xml, boolean required) {
    Element value = required ? required(xml, "value") : xml.lastChildIgnoringCase("value");
    return value != null ? value : Element.at(xml, "value");
  }

  private Operation.Path path(Element xml) {
    Element element = required(xml, "xpath");
    try {
      XPath path = XPath.parse(text(element, dialect), dialect);
      String text = path.alwaysTrueText();
      return new Operation.Path(path, element, text == null ? null : alwaysTrue(element, text));
    } catch (XPathException e) {
      throw badXPath(element, e);
    }
  }

  private static Diagnostic alwaysTrue(Element xpath, String text) {
    return PatchFault.ALWAYS_TRUE
        .warning(
            xpath.origin(),
            "or \"" + text + "\" is always true, so this path matches more than it names")
        .withHelp("repeat the comparison, as in [x=\"a\" or x=\"" + text + "\"]");
  }

  static Abort badXPath(Element xpath, XPathException fault) {
    return new Abort(
        PatchFault.BAD_XPATH
            .error(xpath.origin(), "this XPath cannot be used: " + fault.getMessage())
            .withHelp(fault.help()));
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
  private String choice(Element xml, String name, List<String> choices, String absent) {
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

  private List<Element> named(String name, List<? extends Node> children) {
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

  private void checkFields(Element xml, OperationClass type) {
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
