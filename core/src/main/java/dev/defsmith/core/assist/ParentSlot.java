package dev.defsmith.core.assist;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import java.util.List;
import java.util.Map;

/** The value of {@code ParentName}. */
record ParentSlot(Scope scope, Element child) implements Slot {
  @Override
  public void offerValues(Offers offers) {
    DefIndex index = scope.load.index;
    String type = index.typeOf(child);
    for (Tag tag : scope.defs()) {
      String name = scope.value(tag, "Name");
      if (!name.isEmpty() && !name.equals(child.value("Name")) && tag.name.equals(child.name())) {
        offers.def(index.qualify(scope.writer(), name), scope.head(tag), shortName -> true);
      }
    }
    for (Map.Entry<String, Element> named : index.named()) {
      if (index.typeOf(named.getValue()).equals(type)) {
        offer(named.getKey(), named.getValue(), offers);
      }
    }
    if (!scope.isRimWorld()) {
      index.ofType(type).forEach(def -> offer(def.id(), def.element(), offers));
    }
  }

  private void offer(String fullName, Element parent, Offers offers) {
    if (!parent.mod().equals(scope.writer()) || !isChild(Ids.shortPart(fullName))) {
      offers.def(fullName, parent, name -> defsNamed(name).contains(parent));
    }
  }

  private boolean isChild(String name) {
    return name.equals(child.value("Name")) || name.equals(child.value(Ids.ID));
  }

  @Override
  public List<Element> defsNamed(String word) {
    return scope.load.index.parent(child, scope.writer(), word).stream().toList();
  }

  @Override
  public List<String> about() {
    return List.of(
        scope.isRimWorld()
            ? "The Name of the def to inherit from."
            : "The Name, or else the id, of the def to inherit from.");
  }
}
