package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds each {@code ParentName}, a {@code Name} or else an id, by the one rule for names. */
final class Parents {

  private final List<Element> defs;
  private final ModList mods;
  private final Merge merge;
  private final Diagnostics diagnostics;

  /** Places in {@link #defs} by mod and short name. */
  private final Map<String, Map<String, Integer>> byName = new HashMap<>();

  /** The same for the ids that are named as parents. The first def of each type counts. */
  private final Map<String, Map<String, Map<String, Integer>>> byId = new HashMap<>();

  private final Map<String, Set<String>> shortNames = new HashMap<>();
  private int suggestions;

  Parents(List<Element> defs, ModList mods, Merge merge, Diagnostics diagnostics) {
    this.defs = defs;
    this.mods = mods;
    this.merge = merge;
    this.diagnostics = diagnostics;
  }

  /**
   * What the start tag of a def says about parents. Of one whose conditions are not met, nothing.
   */
  private record Tag(@Nullable Attribute name, @Nullable Attribute parent, @Nullable String id) {}

  int[] find() {
    List<Tag> tags = Parallel.map(defs, this::tag);
    Set<String> wanted = new HashSet<>();
    for (int i = 0; i < tags.size(); i++) {
      Tag tag = tags.get(i);
      if (tag.parent != null) {
        wanted.add(Ids.shortPart(tag.parent.text()));
      }
      if (tag.name != null) {
        addName(tag.name, i);
      }
    }
    for (int i = 0; i < tags.size() && !wanted.isEmpty(); i++) {
      String id = tags.get(i).id;
      if (id != null && wanted.contains(Ids.shortPart(id))) {
        byId.computeIfAbsent(Ids.owner(id), mod -> new HashMap<>())
            .computeIfAbsent(Ids.shortPart(id), key -> new LinkedHashMap<>())
            .putIfAbsent(merge.vocabulary().defType(defs.get(i)), i);
      }
    }
    int[] parents = new int[defs.size()];
    for (int i = 0; i < parents.length; i++) {
      Attribute name = tags.get(i).parent;
      parents[i] = name == null ? Lineage.NO_PARENT : parentOf(defs.get(i), name);
    }
    return parents;
  }

  private Tag tag(Element def) {
    return merge.requirements().areMet(def)
        ? new Tag(def.attribute("Name"), def.attribute("ParentName"), def.value(Ids.ID))
        : new Tag(null, null, null);
  }

  private void addName(Attribute name, int place) {
    if (!Ids.isShortName(name.text())) {
      diagnostics.add(
          InheritFault.BAD_ID
              .error(name.origin(), "\"" + name.text() + "\" cannot be a Name")
              .withHelp("use letters, digits, _ and -; to change another mod's parent, patch it"));
    }
    Integer first =
        byName.computeIfAbsent(name.mod(), mod -> new HashMap<>()).putIfAbsent(name.text(), place);
    if (first != null
        && !BrokenDefs.isBroken(defs.get(first))
        && !BrokenDefs.isBroken(defs.get(place))) {
      diagnostics.add(Inheritance.duplicateName(name, defs.get(first)));
    }
  }

  private int parentOf(Element child, Attribute name) {
    Lookup<Integer> found =
        mods.resolve(name.mod(), name.text(), (mod, shortName) -> held(mod, shortName, child));
    if (found instanceof Lookup.Found<Integer> parent) {
      return parent.value();
    } else if (found instanceof Lookup.Ambiguous<Integer> several) {
      diagnostics.add(
          InheritFault.AMBIGUOUS_PARENT
              .error(name.origin(), "several mods have a parent called " + name.text())
              .withHelp(several.help()));
    } else {
      String help =
          suggestions++ < Suggestions.MAX_SEARCHES
              ? mods.helpForMissing(name.mod(), name.text(), this::namesOf)
              : "";
      diagnostics.add(
          InheritFault.MISSING_PARENT
              .error(name.origin(), "no def has the Name or Id " + name.text())
              .withHelp(
                  help.isEmpty()
                      ? "give the parent Name=\""
                          + Ids.shortPart(name.text())
                          + "\", or remove ParentName"
                      : help));
    }
    return Lineage.LOST_PARENT;
  }

  /** Of defs that share an id, the one of the child's type is meant. */
  private @Nullable Integer held(String mod, String shortName, Element child) {
    Integer named = byName.getOrDefault(mod, Map.of()).get(shortName);
    Map<String, Integer> byType = byId.getOrDefault(mod, Map.of()).get(shortName);
    if (named != null || byType == null) {
      return named;
    }
    return byType.getOrDefault(
        merge.vocabulary().defType(child), byType.values().iterator().next());
  }

  private Set<String> namesOf(String mod) {
    if (shortNames.isEmpty()) {
      byName.forEach((holder, names) -> shortNames.put(holder, new HashSet<>(names.keySet())));
      for (Element def : defs) {
        String id = def.value(Ids.ID);
        if (id != null && merge.requirements().areMet(def)) {
          shortNames.computeIfAbsent(Ids.owner(id), key -> new HashSet<>()).add(Ids.shortPart(id));
        }
      }
    }
    return shortNames.getOrDefault(mod, Set.of());
  }
}
