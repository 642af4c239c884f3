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
    offers.exclude(child.value("Name"));
    offers.exclude(child.value(Ids.ID));
    for (Tag tag : scope.markup.defs()) {
      if (tag.name.equals(child.name()) && !scope.value(tag, "Name").isEmpty()) {
        offers.ownDef(scope.value(tag, "Name"), scope.head(tag));
      }
    }
    for (Map.Entry<String, Element> named : index.named()) {
      Element parent = named.getValue();
      if (index.typeOf(parent).equals(type)) {
        offers.def(named.getKey(), parent.mod(), parent, this::defsNamed);
      }
    }
    if (!scope.isRimWorld()) {
      offers.defs(index.ofType(type), this);
    }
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
