package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The defs of a load, after each def that has another mod's id has taken the place of that mod's.
 * Of several, the last in load order stays.
 */
public record Replacements(List<Element> defs, List<Replacement> made) {
  /** One def that took the place of another as a whole. */
  public record Replacement(String id, Element replaced, Element by) {}

  public static Replacements apply(ModXml xml, XmlContext context) {
    Requirements requirements = context.requirements();
    Vocabulary vocabulary = context.vocabulary();
    List<Element> defs = new ArrayList<>();
    List<Element> foreign = new ArrayList<>();
    for (XmlFile file : xml.files()) {
      if (file.hasOthersIds() && !context.isRimWorld()) {
        file.items().forEach(def -> (isForeign(def, context.mods()) ? foreign : defs).add(def));
      } else if (file.holds() == XmlFile.Holds.DEFS) {
        defs.addAll(file.items());
      }
    }
    foreign.removeIf(def -> !requirements.areMet(def));
    // A reload keeps a file's tree, which may have been read before the named mod was there.
    foreign.replaceAll(context.ids()::qualify);
    if (foreign.isEmpty()) {
      return new Replacements(defs, List.of());
    }

    Map<String, Map<String, Integer>> places = new HashMap<>();
    foreign.forEach(def -> places.put(def.value(Ids.ID), new HashMap<>()));
    for (int i = 0; i < defs.size(); i++) {
      Map<String, Integer> byType = places.get(defs.get(i).value(Ids.ID));
      if (byType != null && requirements.areMet(defs.get(i))) {
        byType.putIfAbsent(vocabulary.defType(defs.get(i)), i);
      }
    }
    List<Replacement> made = new ArrayList<>();
    int searches = 0;
    for (Element def : foreign) {
      String id = Objects.requireNonNull(def.value(Ids.ID));
      int place = Objects.requireNonNull(places.get(id)).getOrDefault(vocabulary.defType(def), -1);
      if (place < 0) {
        reportNothingToReplace(
            def,
            searches++ < Suggestions.MAX_SEARCHES ? xml.items(XmlFile.Holds.DEFS) : List.of(),
            context.diagnostics());
        defs.add(BrokenDefs.mark(def));
      } else if (defs.get(place).mod().equals(def.mod())) {
        defs.add(def); // written twice in one mod, which is reported with all other duplicates
      } else {
        made.add(new Replacement(id, defs.get(place), def));
        // The children of the replaced def keep their parent.
        Attribute name = defs.get(place).attribute("Name");
        defs.set(place, name == null ? def : def.with(name));
      }
    }
    return new Replacements(defs, made);
  }

  static boolean hasOthersId(Element def) {
    String id = def.value(Ids.ID);
    return id != null && !Ids.isOwnedBy(id, def.mod());
  }

  private static boolean isForeign(Element def, ModList mods) {
    return hasOthersId(def) && mods.isActive(Ids.owner(Objects.requireNonNull(def.value(Ids.ID))));
  }

  private static void reportNothingToReplace(
      Element def, List<Element> all, Diagnostics diagnostics) {
    Attribute id = Objects.requireNonNull(def.attribute(Ids.ID));
    String owner = Ids.owner(id.text());
    List<String> theirs = new ArrayList<>();
    for (Element other : all) {
      String otherId = other.mod().equals(owner) ? other.value(Ids.ID) : null;
      if (otherId != null) {
        theirs.add(Ids.shortPart(otherId));
      }
    }
    String shortId = Ids.shortPart(id.text());
    diagnostics.add(
        ReadFault.NOTHING_TO_REPLACE
            .error(
                id.origin(),
                "this would replace " + id.text() + ", but " + owner + " has no such " + def.name())
            .withHelp(
                Suggestions.closest(shortId, theirs)
                    .map(near -> "did you mean " + owner + "." + near + "?")
                    .orElse("for a def of your own, write Id=\"" + shortId + "\"")));
  }
}
