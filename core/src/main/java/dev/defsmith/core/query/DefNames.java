package dev.defsmith.core.query;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.patch.DefReferences;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Names;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** What names in the resolved defs stand for. For one thread. */
public final class DefNames implements Names {
  private final List<ResolvedDef> defs;
  private final XmlContext context;
  private final DefReferences references;
  private final Supplier<ListMultimap<String, Integer>> places = Suppliers.memoize(this::index);

  public DefNames(List<ResolvedDef> defs, XmlContext context) {
    this.defs = defs;
    this.context = context;
    this.references = new DefReferences(context.mods(), context.vocabulary(), this::elementsWithId);
  }

  /** By full id, and by short id too. */
  private ListMultimap<String, Integer> index() {
    ListMultimap<String, Integer> index = ArrayListMultimap.create(2 * defs.size(), 1);
    for (int i = 0; i < defs.size(); i++) {
      String id = defs.get(i).id();
      if (!id.isEmpty()) {
        index.put(id, i);
      }
      if (!context.isRimWorld()) {
        index.put(Ids.shortPart(id), i);
      }
    }
    return index;
  }

  private List<Element> elementsWithId(String id) {
    return Lists.transform(defsCalled(id), place -> defs.get(place).element());
  }

  @Override
  public List<Integer> defsCalled(String id) {
    return places.get().get(id);
  }

  @Override
  public List<Integer> defsMeantBy(Node node) {
    Set<Integer> candidates = new TreeSet<>();
    addInReach(Parts.value(node), Write.carrier(node).mod(), candidates);
    if (node instanceof Element element) {
      addInReach(element.name(), element.mod(), candidates);
    }
    return candidates.stream().filter(place -> refersTo(node, defs.get(place).id())).toList();
  }

  /** Hundreds of mods may share a short id, so only those are asked that the name can reach. */
  private void addInReach(String name, String writer, Set<Integer> candidates) {
    if (context.isRimWorld()) {
      candidates.addAll(defsCalled(name));
    } else if (!defsCalled(Ids.shortPart(name)).isEmpty()) {
      context
          .mods()
          .resolve(
              writer,
              name,
              (mod, shortName) -> {
                candidates.addAll(defsCalled(mod + "." + shortName));
                return null;
              });
    }
  }

  @Override
  public boolean refersTo(Node node, String id) {
    if (context.isRimWorld()) {
      return Parts.value(node).equals(id) || (node instanceof Element key && key.name().equals(id));
    }
    return references.refersTo(node, id);
  }

  @Override
  public String className(Element element, boolean isDef) {
    Attribute named = element.attribute("Class");
    if (named != null) {
      return context.vocabulary().className(named);
    }
    return isDef ? context.vocabulary().defType(element) : "";
  }
}
