package dev.defsmith.core.assist;

import dev.defsmith.core.xml.Element;
import java.util.List;

/** The top of a file. */
record FileSlot(Scope scope) implements Slot {
  @Override
  public Slot child(Element root) {
    return switch (root.name()) {
      case "Defs" -> new DefsSlot(scope);
      case "Patch" -> new OperationsSlot(scope, "Operation");
      default ->
          root.name().endsWith("Def") || scope.load.placeOf(root).isPresent()
              ? DefSlot.of(scope, root)
              : NONE;
    };
  }

  @Override
  public void offerElements(Offers offers) {
    if (scope.markup.document.children.size() <= 1) {
      offers.field("Defs", "", List.of("Holds defs."));
      offers.field("Patch", "", List.of("Holds operations that change the defs of any mod."));
    }
  }
}
