package dev.defsmith.core.assist;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The inside of {@code <Defs>}. */
record DefsSlot(Scope scope) implements Slot {
  @Override
  public Slot child(Element def) {
    return DefSlot.of(scope, def);
  }

  @Override
  public void offerElements(Offers offers) {
    Set<String> withoutClass = new TreeSet<>(scope.load.index.types());
    Binding binding = scope.load.binding;
    if (binding != null) {
      Types types = binding.types();
      for (Types.DefType type : types.defTypes()) {
        withoutClass.remove(type.fullName());
        offers
            .spelling(
                type.fullName(),
                name -> type.equals(types.findDefType(scope.writer(), name).value()))
            .filter(name -> !type.shape().needsClass())
            .ifPresent(
                name -> offers.item(name, Ids.ID, TypedSlot.about(type.shape().own(), types)));
      }
    }
    for (String type : withoutClass) {
      if (scope.load.index.ofType(type).defs().stream()
          .anyMatch(def -> !def.broken() || scope.isRimWorld())) {
        offers.item(type, scope.isRimWorld() ? "" : Ids.ID, List.of());
      }
    }
  }
}
