package dev.defsmith.core.assist;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.patch.OperationClass;
import dev.defsmith.core.patch.PatchView;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Cursor;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One patch operation. */
record OperationSlot(Scope scope, Element operation) implements Slot {
  @Override
  public Slot child(Element field) {
    return switch (field.name()) {
      case "xpath" -> new PathSlot();
      case "value" -> new ValueSlot(content());
      case "match", "nomatch" -> new OperationSlot(scope, field);
      case "operations" -> new OperationsSlot(scope, "li");
      case "mods" -> new ModsSlot(scope);
      case "order" -> new WordSlot("Whether the new nodes go first or last.", "Append", "Prepend");
      case "success" ->
          new WordSlot(
              "How the result counts. Always suits an optional target.",
              "Normal",
              "Invert",
              "Always",
              "Never");
      case "attribute" -> new WordSlot("The name of the attribute.");
      case "name" -> new WordSlot("The new name of the element.");
      case "add", "multiply" ->
          new WordSlot("A number to calculate with. The steps apply in written order.");
      case "min", "max" -> new WordSlot("A limit for the result.");
      default -> ownFields().child(field);
    };
  }

  @Override
  public Slot attribute(String name) {
    return name.equals("Class")
        ? new OperationClassSlot(scope, operation)
        : DefSlot.conditions(scope).getOrDefault(name, ownFields().attribute(name));
  }

  @Override
  public void offerElements(Offers offers) {
    List<String> fields = builtIn().map(OperationClass::fields).orElse(List.of("xpath", "value"));
    for (String name : Iterables.concat(fields, List.of("success"))) {
      Slot slot = child(Element.at(operation, name));
      boolean isBranch = slot instanceof OperationSlot;
      offers.field(
          name,
          isBranch ? "Class" : "",
          isBranch ? List.of("The operation to run in this case.") : slot.about());
    }
    ownFields().offerElements(offers);
  }

  @Override
  public void offerAttributes(Offers offers) {
    offers.attribute("Class", List.of("The kind of operation."));
    ownFields().offerAttributes(offers);
    DefSlot.conditions(scope).forEach((name, slot) -> offers.attribute(name, slot.about()));
  }

  @Override
  public List<String> about() {
    return attribute("Class").about();
  }

  private Optional<OperationClass> builtIn() {
    return PatchView.operation(
        String.valueOf(operation.value("Class")), scope.load.context.dialect());
  }

  /** The fields of an operation class from a mod's JAR. */
  private Slot ownFields() {
    return OperationClassSlot.place(scope)
        .<Slot>map(place -> new TypedSlot(scope, place.as(operation), operation.name()))
        .orElse(NONE);
  }

  /** The slot in which the operation puts its {@code <value>}, going by its first match. */
  private Slot content() {
    Element path = operation.child("xpath");
    OperationClass type = builtIn().orElse(OperationClass.ADD);
    List<Cursor> matches = path == null ? List.of() : scope.load.select(path.text());
    if (matches.isEmpty()) {
      return NONE;
    }
    Cursor match = matches.get(0);
    Element attribute = operation.child("attribute");
    return switch (type) {
      case ADD, ADD_OR_REPLACE -> slot(match);
      case REPLACE, INSERT -> slot(match.node() instanceof Attribute ? match : match.parent());
      case ADD_MOD_EXTENSION ->
          slot(match)
              .child(Element.at(operation, scope.isRimWorld() ? "modExtensions" : "ExtendedData"));
      default -> attribute == null ? NONE : slot(match).attribute(attribute.text());
    };
  }

  private Slot slot(@Nullable Cursor cursor) {
    if (cursor == null || cursor.isRoot()) {
      return new DefsSlot(scope);
    }
    Slot outer = slot(cursor.parent());
    if (cursor.node() instanceof Element element) {
      return outer.child(element);
    }
    return cursor.node() instanceof Attribute attribute ? outer.attribute(attribute.name()) : outer;
  }

  /** The {@code <xpath>}. */
  record PathSlot() implements Slot {
    @Override
    public List<String> about() {
      return List.of(
          "The path to the nodes to work on, such as Defs/ItemDef[@Id=\"Mod.Name\"]/Label.");
    }
  }

  private record ValueSlot(Slot content) implements Slot {
    @Override
    public Slot child(Element child) {
      return content.child(child);
    }

    @Override
    public void offerElements(Offers offers) {
      content.offerElements(offers);
    }

    @Override
    public void offerValues(Offers offers) {
      content.offerValues(offers);
    }

    @Override
    public List<Element> defsNamed(String word) {
      return content.defsNamed(word);
    }

    @Override
    public List<String> about() {
      return List.of("What the operation writes.");
    }
  }

  private record ModsSlot(Scope scope) implements Slot {
    @Override
    public Slot child(Element item) {
      return new WordSlot(
          "A mod.",
          Lists.transform(
              scope.load.context.mods().mods(), scope.isRimWorld() ? Mod::name : Mod::id));
    }

    @Override
    public void offerElements(Offers offers) {
      offers.item("li", "", List.of("A mod."));
    }

    @Override
    public List<String> about() {
      return List.of("The mods to look for. One active mod is a match.");
    }
  }
}
