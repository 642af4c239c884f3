package dev.defsmith.core.assist;

import dev.defsmith.core.xml.Element;
import java.util.List;

/**
 * A list of patch operations.
 *
 * @param item the element name of each
 */
record OperationsSlot(Scope scope, String item) implements Slot {
  @Override
  public Slot child(Element operation) {
    return new OperationSlot(scope, operation);
  }

  @Override
  public void offerElements(Offers offers) {
    offers.item(item, "Class", List.of("A patch operation."));
  }

  @Override
  public List<String> about() {
    return List.of("Operations, which run in order.");
  }
}
