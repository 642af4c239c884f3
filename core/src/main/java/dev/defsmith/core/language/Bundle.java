package dev.defsmith.core.language;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files of one mod and language that hold the keyed texts, or the fields of one def type. */
record Bundle(Place place, List<XmlFile> files) {
  private static final String KEYED = "Keyed";
  private static final String INJECTED = "DefInjected";

  /**
   * @param defType as its folder spells it; empty for keyed texts
   */
  record Place(String mod, Locale language, String defType) {}

  /** Where each language file belongs, in load order. One that lies amiss is reported. */
  static Map<ModFile, Place> places(ModList mods, Diagnostics out) {
    Map<ModFile, Place> places = new LinkedHashMap<>();
    Map<String, Optional<Locale>> languages = new HashMap<>();
    for (Mod mod : mods.mods()) {
      Set<String> refused = new HashSet<>();
      for (ModFile file : mod.files(ModFile.Kind.LANGUAGE)) {
        List<String> steps = Splitter.on('/').splitToList(file.path());
        String name = steps.get(0);
        boolean isKeyed = steps.size() > 2 && steps.get(1).equalsIgnoreCase(KEYED);
        if (!isKeyed && !(steps.size() > 3 && steps.get(1).equalsIgnoreCase(INJECTED))) {
          out.add(
              unread(file, "it is in neither Keyed/ nor a def type's folder")
                  .withHelp(
                      "move it to a folder such as Languages/de/Keyed/"
                          + " or Languages/de/DefInjected/ItemDef/"));
          continue;
        }
        Locale language = languages.computeIfAbsent(name, LanguageNames::parse).orElse(null);
        if (language != null) {
          places.put(file, new Place(mod.id(), language, isKeyed ? "" : steps.get(2)));
        } else if (refused.add(name)) {
          out.add(unread(file, name + " is no known language").withHelp(LanguageNames.help(name)));
        }
      }
    }
    return places;
  }

  static Diagnostic unread(ModFile file, String why) {
    return LanguageFault.UNREAD_TRANSLATIONS.warning(
        file.origin(), "this file is not used: " + why);
  }

  boolean isKeyed() {
    return place.defType.isEmpty();
  }

  /** Whether a file could not be read, so that what seems stale or missing may not be. */
  boolean isBroken() {
    return files.stream().anyMatch(file -> file.holds() != XmlFile.Holds.TEXTS);
  }

  /** Whether a reload has kept the trees of all its files. */
  boolean isUnchangedFrom(Bundle earlier) {
    return place.equals(earlier.place)
        && isBroken() == earlier.isBroken()
        && Lists.transform(files, XmlFile::items)
            .equals(Lists.transform(earlier.files, XmlFile::items));
  }

  /** The entries whose conditions are met, in order. */
  List<Entry> entries(ModList mods, Diagnostics out) {
    Requirements requirements = new Requirements(mods, Dialect.DEFSMITH, out);
    Map<String, Map<String, Entry>> byLoadFolder = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (XmlFile file : files) {
      // A stronger folder of LoadFolders.xml overrides a weaker one on purpose.
      String name = file.file().name();
      Map<String, Entry> seen =
          byLoadFolder.computeIfAbsent(
              name.substring(0, Math.max(0, name.length() - file.file().path().length())),
              folder -> new HashMap<>());
      for (Element xml : file.items()) {
        if (checkAttributes(xml, out) && requirements.areMet(xml)) {
          Entry entry = Entry.of(xml);
          Entry first = seen.put(entry.key(), entry);
          entries.add(entry);
          if (first != null) {
            out.add(
                LanguageFault.DUPLICATE_TRANSLATION
                    .warning(xml.origin(), entry.key() + " is written twice, and this one wins")
                    .withRelated(first.xml().origin(), "the other one")
                    .withHelp("keep one of them"));
          }
        }
      }
    }
    return entries;
  }

  private boolean checkAttributes(Element xml, Diagnostics out) {
    for (int i = 0; i < xml.attributeCount(); i++) {
      Attribute attribute = xml.attribute(i);
      List<String> known = new ArrayList<>(List.of(Entry.KEY, Requirements.ALL, Requirements.ANY));
      if (isKeyed()) {
        known.add(MessageReader.COUNT);
      }
      if (!known.contains(attribute.name())) {
        out.add(
            LanguageFault.BAD_TRANSLATION
                .error(attribute.origin(), "a translation has no attribute " + attribute.name())
                .withHelp(
                    Suggestions.didYouMean(attribute.name(), known)
                        .orElse("it can have " + Words.oneOf(known))));
        return false;
      }
    }
    return true;
  }
}
