package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.patch.Operation.Action;
import dev.defsmith.core.patch.Operation.Success;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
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

  /** The operations of a file, with the faults that can be seen without running them. */
  record Parsed(List<Operation> operations, List<Diagnostic> faults) {}

  private final Dialect dialect;
  private final Fields fields;

  private OperationParser(Dialect dialect) {
    this.dialect = dialect;
    this.fields = new Fields(dialect);
  }

  static Parsed parse(List<Element> items, Dialect dialect) {
    OperationParser parser = new OperationParser(dialect);
    return new Parsed(
        parser.operations(parser.fields.named("Operation", items)), parser.fields.faults);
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
        Success.valueOf(fields.choice(xml, "success", SUCCESS, "Normal").toUpperCase(Locale.ROOT));
    try {
      return new Operation(xml, success, action(xml));
    } catch (Abort e) {
      // RimWorld notices such a fault only if it reaches the operation.
      if (dialect == Dialect.DEFSMITH) {
        fields.faults.add(e.diagnostic);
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
    fields.check(xml, type);
    return switch (type) {
      case TEST -> new Operation.Test(path(xml));
      case SEQUENCE ->
          new Operation.Sequence(
              operations(fields.named("li", Fields.required(xml, "operations").children())));
      case CONDITIONAL ->
          new Operation.Conditional(path(xml), branch(xml, "match"), branch(xml, "nomatch"));
      case FIND_MOD ->
          new Operation.FindMod(
              fields.named("li", Fields.required(xml, "mods").children()),
              branch(xml, "match"),
              branch(xml, "nomatch"));
      case ADD, ADD_MOD_EXTENSION, ADD_OR_REPLACE, INSERT, REPLACE -> {
        String order =
            fields.choice(
                xml, "order", ORDER, type == OperationClass.INSERT ? "Prepend" : "Append");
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
    Element value = required ? Fields.required(xml, "value") : xml.lastChildIgnoringCase("value");
    return value != null ? value : Element.at(xml, "value");
  }

  private Operation.Path path(Element xml) {
    Element element = Fields.required(xml, "xpath");
    try {
      XPath path = XPath.parse(Fields.text(element, dialect), dialect);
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
}
