package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How today's mods differ from those of a save.
 *
 * @param missing those that only the save has
 * @param reordered whether the mods that both have load in another order
 */
public record ModChanges(
    List<SavedMod> missing, List<SavedMod> added, List<Update> updated, boolean reordered) {
  /** A mod that has another version today, be it later or earlier. */
  public record Update(SavedMod saved, SavedMod today) {}

  static ModChanges between(List<SavedMod> saved, List<SavedMod> today) {
    Map<String, SavedMod> then = byId(saved);
    Map<String, SavedMod> now = byId(today);
    List<String> shared = then.keySet().stream().filter(now::containsKey).toList();
    return new ModChanges(
        saved.stream().filter(mod -> !now.containsKey(key(mod))).toList(),
        today.stream().filter(mod -> !then.containsKey(key(mod))).toList(),
        shared.stream()
            .map(id -> new Update(requireNonNull(then.get(id)), requireNonNull(now.get(id))))
            .filter(update -> !update.saved.version().equals(update.today.version()))
            .toList(),
        !shared.equals(now.keySet().stream().filter(then::containsKey).toList()));
  }

  public boolean isEmpty() {
    return describe().isEmpty();
  }

  /** An English sentence for each difference. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    missing.forEach(mod -> lines.add(mod + " is missing"));
    added.forEach(mod -> lines.add(mod + " is new"));
    for (Update update : updated) {
      lines.add(update.saved + " is now " + update.today);
    }
    if (reordered) {
      lines.add("the mods load in another order");
    }
    return lines;
  }

  private static Map<String, SavedMod> byId(List<SavedMod> mods) {
    Map<String, SavedMod> byId = new LinkedHashMap<>();
    mods.forEach(mod -> byId.put(key(mod), mod));
    return byId;
  }

  private static String key(SavedMod mod) {
    return mod.id().toLowerCase(Locale.ROOT);
  }
}
