package dev.defsmith.core.query;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.bind.References.Reference;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what names a def. Binding knows that for the defs whose class it has. In any other def,
 * each text or tag counts that reads like the name.
 */
public record Referrers(Inheritance inheritance, @Nullable Binding binding, DefNames names) {
  /**
   * One place that names a def.
   *
   * @param from the def in which it stands
   * @param node the attribute or element that holds the name, or that is named for it
   */
  public record Mention(Element from, Node node, String name, Origin origin) {}

  /** The {@code ParentName} of each def that inherits directly from any version of this one. */
  public List<Mention> asParent(Element def) {
    List<Mention> found = new ArrayList<>();
    for (Element child : inheritance.written()) {
      Attribute name = child.attribute("ParentName");
      if (name != null) {
        List<Element> chain = inheritance.chain(child);
        if (chain.size() > 1 && chain.get(1).origin().equals(def.origin())) {
          found.add(new Mention(child, name, name.text(), name.valueOrigin()));
        }
      }
    }
    return found;
  }

  /** The fields and expressions of resolved defs that refer to a concrete def. */
  public List<Mention> asValue(ResolvedDef def) {
    List<Mention> found = new ArrayList<>();
    if (binding != null) {
      for (Reference to : binding.references().to(def)) {
        found.add(new Mention(to.from().element(), to.node(), to.name(), to.origin()));
      }
    }
    for (ResolvedDef other : inheritance.defs()) {
      Element from = other.element();
      if (binding == null || binding.types().findDefType(from.mod(), from.name()).value() == null) {
        List<Node> fields = new ArrayList<>(Parts.of(from));
        fields.remove(from.attribute(Ids.ID));
        fields.remove(from.lastChildIgnoringCase("defName"));
        search(from, fields, def.id(), found);
      }
    }
    return found;
  }

  private void search(Element from, List<Node> parts, String id, List<Mention> found) {
    for (Node part : parts) {
      if (names.refersTo(part, id)) {
        String value = Parts.value(part);
        found.add(
            value.endsWith(Ids.shortPart(id))
                ? new Mention(from, part, value, Write.carrier(part).origin())
                : new Mention(from, part, Parts.name(part), part.origin()));
      }
      search(from, Parts.of(part), id, found);
    }
  }
}
