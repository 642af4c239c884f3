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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What names in the resolved defs stand for. */
public final class DefNames implements Names {
  private final List<ResolvedDef> defs;
  private final XmlContext context;
  private final DefReferences references;

  /** The places in the list of defs. */
  private final ListMultimap<String, Integer> byId;

  private final Supplier<ListMultimap<String, Integer>> byShortId =
      Suppliers.memoize(() -> index(Ids::shortPart));

  public DefNames(List<ResolvedDef> defs, XmlContext context) {
    this.defs = defs;
    this.context = context;
    this.references = new DefReferences(context.mods(), context.vocabulary(), this::elementsWithId);
    this.byId = index(id -> id);
  }

  private ListMultimap<String, Integer> index(UnaryOperator<String> key) {
    ListMultimap<String, Integer> index = ArrayListMultimap.create(defs.size(), 1);
    for (int i = 0; i < defs.size(); i++) {
      if (!defs.get(i).id().isEmpty()) {
        index.put(key.apply(defs.get(i).id()), i);
      }
    }
    return index;
  }

  private List<Element> elementsWithId(String id) {
    return Lists.transform(defsCalled(id), place -> defs.get(place).element());
  }

  @Override
  public List<Integer> defsCalled(String id) {
    return (context.isRimWorld() || id.contains(".") ? byId : byShortId.get()).get(id);
  }

  @Override
  public List<Integer> defsMeantBy(Node node) {
    Set<Integer> meant = new TreeSet<>(placesMeant(Write.carrier(node).mod(), Parts.value(node)));
    if (node instanceof Element element) {
      meant.addAll(placesMeant(element.mod(), element.name()));
    }
    return List.copyOf(meant);
  }

  /** The defs, of any type, that a name means where a mod writes it. */
  public List<ResolvedDef> meantBy(String writer, String name) {
    return Lists.transform(placesMeant(writer, name), defs::get);
  }

  private List<Integer> placesMeant(String writer, String name) {
    if (context.isRimWorld()) {
      return defsCalled(name);
    }
    List<Integer> meant = new ArrayList<>();

    // Hundreds of mods may share a short id, so only those are asked that the name can reach.
    context
        .mods()
        .resolve(
            writer,
            name,
            (mod, shortName) -> {
              meant.addAll(defsCalled(mod + "." + shortName));
              return null;
            });
    meant.removeIf(place -> !references.means(name, writer, defs.get(place).id()));
    return meant;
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
