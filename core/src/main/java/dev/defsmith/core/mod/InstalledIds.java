package dev.defsmith.core.mod;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ids of the installed mods, active or not, and which of them a mistyped id meant. */
final class InstalledIds {
  /** Ids shorter than this are too often one letter apart by chance. */
  private static final int SHORTEST_MISTYPED_ID = 5;

  private final Dialect dialect;
  private final Set<String> keys = new HashSet<>();

  /** By the name of the folder or file, and by the last part of the id. */
  private final Map<String, String> idsByOtherName = new HashMap<>();

  private final ListMultimap<String, String> idsByEnd = ArrayListMultimap.create();

  /**
   * @param fileNames those of the mods, by their ids
   */
  InstalledIds(Map<String, String> fileNames, Dialect dialect) {
    this.dialect = dialect;
    for (String id : fileNames.keySet()) {
      keys.add(ModList.fold(id));
      idsByOtherName.put(ModList.fold(id.substring(id.lastIndexOf('.') + 1)), id);
      ends(id).forEach(end -> idsByEnd.put(end, id));
    }
    fileNames.forEach((id, name) -> idsByOtherName.put(ModList.fold(name), id));
  }

  boolean has(String id) {
    return keys.contains(ModList.fold(id));
  }

  /** The installed mod that was probably meant by an id that no mod has. */
  Optional<String> meantBy(String id) {
    if (has(id)) {
      return Optional.empty();
    }
    String byOtherName = idsByOtherName.get(ModList.fold(id));
    if (byOtherName != null) {
      return Optional.of(byOtherName);
    }
    if (id.length() < SHORTEST_MISTYPED_ID) {
      return Optional.empty();
    }
    List<String> alike = new ArrayList<>();
    ends(id).forEach(end -> alike.addAll(idsByEnd.get(end)));
    return Suggestions.closest(id, alike);
  }

  /** One slip leaves the start or the end of an id intact, so few ids need to be compared. */
  private static List<String> ends(String id) {
    String key = ModList.fold(id);
    int length = Math.min(key.length(), 2);
    return List.of(key.substring(0, length) + "*", "*" + key.substring(key.length() - length));
  }

  /** Warns of a rule that will never apply. Real RimWorld ids are too alike for this. */
  void checkSpelling(Mention mention, Diagnostics out) {
    if (dialect == Dialect.DEFSMITH) {
      meantBy(mention.id())
          .ifPresent(
              meant ->
                  out.add(
                      ModFault.MISTYPED_MOD_ID
                          .warning(mention.origin(), "no mod has the id " + mention.id())
                          .withHelp("did you mean " + meant + "?")));
    }
  }
}
