package dev.defsmith.core.mod;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.Collection;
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
  private final Diagnostics out;
  private final Set<String> keys = new HashSet<>();
  private final Map<String, String> idsByFileName = new HashMap<>();
  private final ListMultimap<String, String> idsByEnd = ArrayListMultimap.create();

  InstalledIds(Collection<Installed> installed, Dialect dialect, Diagnostics out) {
    this.dialect = dialect;
    this.out = out;
    for (Installed mod : installed) {
      keys.add(mod.key());
      idsByFileName.put(ModList.fold(mod.fileName()), mod.id());
      ends(mod.id()).forEach(end -> idsByEnd.put(end, mod.id()));
    }
  }

  boolean has(String id) {
    return keys.contains(ModList.fold(id));
  }

  /** The installed mod that was probably meant by an id that no mod has. */
  Optional<String> meantBy(String id) {
    if (has(id)) {
      return Optional.empty();
    }
    String byFileName = idsByFileName.get(ModList.fold(id));
    if (byFileName != null) {
      return Optional.of(byFileName);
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
  void checkSpelling(Mention mention) {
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
