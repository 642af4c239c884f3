package dev.defsmith.core.query;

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

/** What names in the resolved defs stand for. */
public final class DefNames implements Names {
  private final List<ResolvedDef> defs;
  private final XmlContext context;
  private final DefReferences references;

  /** By full id, and by short id too. */
  private final ListMultimap<String, Integer> places;

  public DefNames(List<ResolvedDef> defs, XmlContext context) {
    this.defs = defs;
    this.context = context;
    this.references = new DefReferences(context.mods(), context.vocabulary(), this::elementsWithId);
    this.places = ArrayListMultimap.create(2 * defs.size(), 1);
    for (int i = 0; i < defs.size(); i++) {
      String id = defs.get(i).id();
      if (!id.isEmpty()) {
        places.put(id, i);
      }
      if (!context.isRimWorld()) {
        places.put(Ids.shortPart(id), i);
      }
    }
  }

  private List<Element> elementsWithId(String id) {
    return Lists.transform(defsCalled(id), place -> defs.get(place).element());
  }

  @Override
  public List<Integer> defsCalled(String id) {
    return places.get(id);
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
    if (!defsCalled(Ids.shortPart(name)).isEmpty()) {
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
    }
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
