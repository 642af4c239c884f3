package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Document;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The operations that are not built in. */
final class ModOperations {
  private static final Set<String> OUR_FIELDS = Set.of("xpath", "value", "success");

  private final OperationClasses classes;
  private final XmlContext context;
  private final Set<String> noted = new HashSet<>();
  private boolean wasAsked;

  ModOperations(OperationClasses classes, XmlContext context) {
    this.classes = classes;
    this.context = context;
  }

  /** Whether an operation has come here since the last call. Such a one is never replayed. */
  boolean takeWasAsked() {
    boolean asked = wasAsked;
    wasAsked = false;
    return asked;
  }

  /** The edit of a mod's class, or null after reporting why there is none. */
  Document.@Nullable Edit edit(Element xml, Element value) {
    wasAsked = true;
    PatchOperation operation = bind(xml).orElse(null);
    return operation == null ? null : (target, node) -> call(operation, target, node, value, xml);
  }

  /** For an operation that has no {@code <xpath>}, or any in the RimWorld dialect. */
  void reportUnknown(Element xml) {
    wasAsked = true;
    String name = String.valueOf(xml.value("Class"));
    if (!context.isRimWorld()) {
      if (bind(xml).isPresent()) {
        Fields.required(xml, "xpath");
      }
    } else if (noted.add(name) && !reportSlip(xml, Severity.WARNING)) {
      context
          .diagnostics()
          .add(
              PatchFault.UNKNOWN_OPERATION.at(
                  Severity.NOTE,
                  xml.origin(),
                  name + " needs a mod's DLL, so no operation of that class is run"));
    }
  }

  private Optional<PatchOperation> bind(Element xml) {
    List<Node> fields =
        xml.children().stream()
            .filter(
                child ->
                    !(child instanceof Element field
                        && OUR_FIELDS.contains(field.name().toLowerCase(Locale.ROOT))))
            .toList();
    List<Attribute> attributes =
        xml.attributes().stream().filter(a -> !a.name().startsWith("MayRequire")).toList();
    Diagnostics faults = new Diagnostics();
    Optional<PatchOperation> bound =
        classes.bind(xml.withChildren(fields).withAttributes(attributes), faults);
    if (bound.isPresent() || !reportSlip(xml, Severity.ERROR)) {
      context.diagnostics().addAll(faults.list());
    }
    return bound;
  }

  /** Reports a class name that is most likely a built-in one, mistyped or cut short. */
  private boolean reportSlip(Element xml, Severity severity) {
    String name = String.valueOf(xml.value("Class"));
    Optional<String> help =
        OperationClass.closest(name, context.dialect()).map(near -> "did you mean " + near + "?");
    if (help.isEmpty() && name.startsWith(OperationClass.PREFIX) && !context.isRimWorld()) {
      help =
          Optional.of("write one of " + String.join(", ", OperationClass.names(context.dialect())));
    }
    Diagnostic unknown =
        PatchFault.UNKNOWN_OPERATION.at(
            severity, xml.origin(), "there is no operation called " + name);
    help.map(unknown::withHelp).ifPresent(context.diagnostics()::add);
    return help.isPresent();
  }

  private static List<? extends Node> call(
      PatchOperation operation, Cursor target, Node node, Element value, Element xml) {
    String problem;
    try {
      if (target.isRoot()) {
        throw new IllegalArgumentException("it cannot work on <Defs> itself");
      }
      List<? extends Node> result = List.copyOf(operation.edit(node, value.children(), xml));
      boolean isAttribute = node instanceof Attribute;
      if (result.stream().allMatch(n -> (n instanceof Attribute) == isAttribute)
          && (!isAttribute || result.size() <= 1)) {
        return result;
      }
      problem = "only an attribute can take the place of an attribute";
    } catch (IllegalArgumentException e) {
      problem = String.valueOf(e.getMessage());
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      problem = "its code threw " + e;
    }
    throw new Abort(
        PatchFault.PATCH_FAILED
            .error(xml.origin(), xml.value("Class") + " failed: " + problem)
            .withRelated(node.origin(), "it matched this"));
  }
}
