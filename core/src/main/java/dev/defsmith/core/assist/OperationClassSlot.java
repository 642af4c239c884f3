package dev.defsmith.core.assist;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.patch.OperationClass;
import dev.defsmith.core.patch.PatchOperation;
import dev.defsmith.core.patch.PatchView;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.xml.Element;
import java.util.List;
import java.util.Optional;

/** The {@code Class} of a patch operation. */
record OperationClassSlot(Scope scope, Element operation) implements Slot {
  /** The place that the operation classes of mods fit. */
  static Optional<Place> place(Scope scope) {
    return Optional.ofNullable(scope.load.binding)
        .map(Binding::types)
        .map(types -> new Place(types, types.shape(PatchOperation.class), null, null));
  }

  @Override
  public void offerValues(Offers offers) {
    for (OperationClass type : OperationClass.values()) {
      if (builtIn(type.className()).isPresent()) {
        offers.className(type.className(), List.of(purpose(type)));
      }
    }
    ofMods().offerValues(offers);
  }

  @Override
  public List<String> about() {
    return builtIn(String.valueOf(operation.value("Class")))
        .map(type -> List.of(purpose(type)))
        .orElseGet(() -> ofMods().about());
  }

  private Optional<OperationClass> builtIn(String name) {
    return PatchView.operation(name, scope.load.context.dialect());
  }

  private Slot ofMods() {
    return place(scope)
        .<Slot>map(place -> new ClassSlot(scope, place, operation.attribute("Class")))
        .orElse(NONE);
  }

  private static String purpose(OperationClass type) {
    return switch (type) {
      case ADD -> "Adds children to each match.";
      case ADD_MOD_EXTENSION -> "Attaches data of a mod's own class to each matched def.";
      case ADD_OR_REPLACE -> "Replaces the children of the same names, and adds the others.";
      case ATTRIBUTE_ADD -> "Sets an attribute where it is absent.";
      case ATTRIBUTE_REMOVE -> "Removes an attribute.";
      case ATTRIBUTE_SET -> "Sets an attribute.";
      case CONDITIONAL -> "Runs one operation or the other, by whether the path matches.";
      case FIND_MOD -> "Runs one operation or the other, by whether a mod is active.";
      case INSERT -> "Adds siblings next to each match.";
      case MATH -> "Calculates with the number in each match.";
      case REMOVE -> "Removes each match.";
      case REPLACE -> "Puts the value in the place of each match.";
      case SEQUENCE -> "Runs operations in order, up to the first failure.";
      case SET_NAME -> "Renames each match.";
      case TEST -> "Fails unless the path matches, and changes nothing.";
    };
  }
}
