package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Inheritance and identity as RimWorld has them. */
final class RimWorldLineage extends Finish implements Lineage {
  private final RimWorldParents parents;
  private final Requirements requirements;
  private final Diagnostics diagnostics;

  RimWorldLineage(RimWorldParents parents, Requirements requirements, Diagnostics diagnostics) {
    this.parents = parents;
    this.requirements = requirements;
    this.diagnostics = diagnostics;
  }

  @Override
  public int[] parents(List<Element> defs) {
    return parents.find(defs);
  }

  @Override
  public boolean isConcrete(Element def) {
    return requirements.isMet(def.attribute(Requirements.ALL), false)
        && requirements.isMet(def.attribute(Requirements.ANY), false)
        && !"true".equalsIgnoreCase(def.value("Abstract"));
  }

  @Override
  public Element alone(Element def, boolean parentLost) {
    return def;
  }

  @Override
  public Element over(Element child, Element parent) {
    if ("false".equalsIgnoreCase(child.value(Merge.INHERIT))) {
      Element merged = child.withAttributes(parent.attributes());
      for (Attribute attribute : child.attributes()) {
        merged = merged.with(attribute);
      }
      return merged;
    }
    warnOfIgnoredInherit(child);
    if (child.isPlainText() && parent.childCount() <= 1) {
      return child;
    }
    Text text = null;
    for (int i = 0; i < child.childCount(); i++) {
      text = child.child(i) instanceof Text t && !t.isCdata() ? t : text;
    }

    if (text == null && child.childCount() > 0 && !child.hasElements()) {
      diagnostics.add(
          InheritFault.LOST_CDATA
              .warning(
                  child.origin(),
                  "RimWorld drops this CDATA, as the parent also has <" + child.name() + ">")
              .withHelp("add Inherit=\"False\""));
    }
    Siblings merged = new Siblings(parent, child.childCount());
    if (text != null || (!child.hasElements() && !parent.hasElements())) {
      // The game removes only the first node.
      merged.nodes.subList(0, Math.min(1, parent.childCount())).clear();
      if (text != null) {
        merged.nodes.add(text);
      }
      return child.withChildren(merged.nodes);
    }
    boolean isList = Dialect.RIMWORLD_LISTS.contains(child.name());
    for (int i = 0; i < child.childCount(); i++) {
      if (child.child(i) instanceof Element field) {
        int place = isList || field.name().equals("li") ? -1 : merged.find(field.name());
        if (place < 0) {
          merged.nodes.add(field);
        } else {
          merged.nodes.set(place, over(field, merged.get(place)));
        }
      }
    }
    return child.withChildren(merged.nodes);
  }

  private void warnOfIgnoredInherit(Element child) {
    for (int i = 0; i < child.attributeCount(); i++) {
      Attribute attribute = child.attribute(i);
      if (attribute.name().equalsIgnoreCase(Merge.INHERIT)
          && attribute.text().equalsIgnoreCase("false")) {
        diagnostics.add(
            InheritFault.IGNORED_INHERIT
                .warning(
                    attribute.origin(),
                    "RimWorld ignores "
                        + attribute.name()
                        + "=, so <"
                        + child.name()
                        + "> still inherits")
                .withHelp("write Inherit=\"False\""));
      }
    }
  }

  @Override
  public ResolvedDef finish(Element merged) {
    Element name = merged.lastChildIgnoringCase("defName");
    return new ResolvedDef(name == null ? "" : name.text(), merged.mod(), def(merged), false);
  }

  @Override
  Element settle(Element element) {
    for (int i = 0; i < element.childCount(); i++) {
      if (isUnwanted(element.child(i))) {
        return element.withChildren(
            element.children().stream().filter(child -> !isUnwanted(child)).toList());
      }
    }
    return element;
  }

  private boolean isUnwanted(Node node) {
    return node instanceof Element element && !requirements.areMet(element);
  }

  @Override
  boolean steers(Attribute attribute, Element holder, boolean isDef) {
    return switch (attribute.name()) {
      case "Name", "ParentName", "Abstract", Merge.INHERIT -> true;
      default -> attribute.name().startsWith(Requirements.ALL);
    };
  }

  @Override
  public List<ResolvedDef> distinct(List<ResolvedDef> defs, List<Replacement> replaced) {
    List<@Nullable ResolvedDef> kept = new ArrayList<>(defs);
    Map<String, Integer> places = new HashMap<>(2 * defs.size());
    for (int i = 0; i < defs.size(); i++) {
      ResolvedDef def = defs.get(i);
      Integer earlier =
          def.id().isEmpty() ? null : places.put(def.element().name() + " " + def.id(), i);
      if (earlier != null) {
        kept.set(earlier, null);
        Element lost = defs.get(earlier).element();
        replaced.add(new Replacement(def.id(), lost, def.element()));
        if (parents.haveSameMod(lost, def.element())) {
          diagnostics.add(
              InheritFault.DUPLICATE_DEF
                  .error(
                      def.element().origin(),
                      "this mod already has a " + lost.name() + " called " + def.id())
                  .withHelp("give one of them another defName, or remove it")
                  .withRelated(lost.origin(), "the first is here"));
        }
      }
    }
    kept.removeIf(Objects::isNull);
    return kept;
  }
}
