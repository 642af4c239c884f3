package dev.defsmith.core.read;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps apart the map entries that two mods write alike, as in {@code <Luck>}, where each means a
 * def of its own. Safe for threads.
 */
public final class MapKeys {
  private final ModList mods;
  private final Vocabulary vocabulary;
  private final Supplier<ShortIds> shortIds;

  /** The names that a merge has depended on, in this load or in one that it builds on. */
  private final Map<String, ListMultimap<String, Element>> asked = new ConcurrentHashMap<>();

  MapKeys(ModXml xml, ModList mods, Vocabulary vocabulary) {
    this.mods = mods;
    this.vocabulary = vocabulary;
    this.shortIds = Suppliers.memoize(() -> ShortIds.join(xml.files()));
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
    ListMultimap<String, Element> defs = defsNamed(name);
    if (defs.isEmpty()) {
      return null;
    }
    Lookup<Element> lookup =
        mods.resolve(
            writer,
            name,
            (mod, shortId) ->
                defs.get(mod).stream()
                    .filter(def -> vocabulary.canBeKey(def, field))
                    .findAny()
                    .orElse(null));
    return lookup instanceof Lookup.Found<Element> found ? found.mod() : null;
  }

  /** Whether each merge so far would end the same in a later load, which then stands for them. */
  boolean holdIn(MapKeys later) {
    return asked.keySet().stream().allMatch(name -> described(name).equals(later.described(name)));
  }

  private List<String> described(String name) {
    return defsNamed(name).values().stream()
        .map(def -> vocabulary.defType(def) + " " + ShortIds.id(def))
        .toList();
  }

  /** By the mod that owns them; none unless there are several. */
  private ListMultimap<String, Element> defsNamed(String name) {
    ListMultimap<String, Element> known = asked.get(name);
    if (known == null) {
      List<Element> defs = shortIds.get().named(name);
      known =
          Multimaps.index(defs.size() > 1 ? defs : List.of(), def -> Ids.owner(ShortIds.id(def)));
      asked.put(name, known);
    }
    return known;
  }
}
