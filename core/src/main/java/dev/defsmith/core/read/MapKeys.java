package dev.defsmith.core.read;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps apart the map entries that two mods write alike, as in {@code <Luck>}, where each means a
 * def of its own. Safe for threads.
 */
public final class MapKeys {
  private final Ids ids;
  private final Vocabulary vocabulary;

  /** The defs that share their short id with another, by that id. */
  private final Supplier<ListMultimap<String, Element>> namesakes;

  /** The names that a merge has depended on, in this load or in one that it builds on. */
  private final Set<String> asked = ConcurrentHashMap.newKeySet();

  MapKeys(ModXml xml, Ids ids, Vocabulary vocabulary) {
    this.ids = ids;
    this.vocabulary = vocabulary;
    this.namesakes = Suppliers.memoize(() -> namesakes(xml));
  }

  /**
   * The place of the sibling that an element is laid over, or -1.
   *
   * @param first the place of the first sibling of its name, or -1
   */
  public int counterpart(Element part, Element holder, List<Node> siblings, int first) {
    for (int place = first; place >= 0 && place < siblings.size(); place++) {
      if (siblings.get(place) instanceof Element sibling
          && sibling.name().equals(part.name())
          && !differ(holder.name(), part, sibling.mod())) {
        return place;
      }
    }
    return -1;
  }

  /** The name of an element, in full if it is a key that could mean several mods' defs. */
  public String meaning(Element part, Element holder) {
    String mod = meant(holder.name(), part.name(), part.mod());
    return mod == null ? part.name() : mod + "." + part.name();
  }

  private boolean differ(String field, Element entry, String otherWriter) {
    if (entry.mod().equals(otherWriter)) {
      return false;
    }
    String ours = meant(field, entry.name(), entry.mod());
    String theirs = ours == null ? null : meant(field, entry.name(), otherWriter);
    return theirs != null && !theirs.equals(ours);
  }

  /** The mod whose def a key means to its writer, or null if the name is no such key. */
  private @Nullable String meant(String field, String name, String writer) {
    List<Element> defs = defsNamed(name);
    if (defs.isEmpty()) {
      return null;
    }
    Lookup<Element> lookup =
        ids.mods()
            .resolve(
                writer,
                name,
                (mod, shortId) ->
                    defs.stream()
                        .filter(def -> Ids.isOwnedBy(id(def), mod))
                        .filter(def -> vocabulary.canBeKey(def, field))
                        .findAny()
                        .orElse(null));
    return lookup instanceof Lookup.Found<Element> found ? found.mod() : null;
  }

  /** Whether each merge so far would end the same in a later load, which then stands for them. */
  boolean holdIn(MapKeys later) {
    return asked.stream().allMatch(name -> described(name).equals(later.described(name)));
  }

  private List<String> described(String name) {
    return Lists.transform(defsNamed(name), def -> vocabulary.defType(def) + " " + id(def));
  }

  private List<Element> defsNamed(String name) {
    asked.add(name);
    return namesakes.get().get(name);
  }

  private ListMultimap<String, Element> namesakes(ModXml xml) {
    ListMultimap<String, Element> shared = ArrayListMultimap.create();
    Map<String, Element> firsts = new HashMap<>();
    Consumer<Element> enter =
        def -> {
          String name = Ids.shortPart(id(def));
          Element first = name.isEmpty() ? null : firsts.putIfAbsent(name, def);
          if (first != null) {
            shared.putAll(name, shared.containsKey(name) ? List.of(def) : List.of(first, def));
          }
        };
    xml.items(Holds.DEFS).forEach(enter);
    xml.items(Holds.OPERATIONS).forEach(operation -> addedBy(operation, enter));
    return shared;
  }

  private void addedBy(Element operation, Consumer<Element> defs) {
    for (int i = 0; operation.hasElements() && i < operation.childCount(); i++) {
      if (operation.child(i) instanceof Element part) {
        if (operation.name().equals("value")) {
          defs.accept(ids.qualify(part));
        } else {
          addedBy(part, defs);
        }
      }
    }
  }

  private static String id(Element def) {
    String id = def.value(Ids.ID);
    return id == null ? "" : id;
  }
}
