package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the installed mods are active: one copy of each, as the player's list has it. */
final class Selection {
  /** Ids shorter than this are too often one letter apart by chance. */
  private static final int SHORTEST_MISTYPED_ID = 5;

  private final Dialect dialect;
  private final Diagnostics out;
  private final Map<String, Installed> installed = new LinkedHashMap<>();
  private final Map<String, String> idsByFileName = new LinkedHashMap<>();
  private final Map<String, List<String>> idsByEnd = new LinkedHashMap<>();
  private final Map<String, Origin> listed = new LinkedHashMap<>();
  private final List<Installed> active = new ArrayList<>();

  /**
   * @param config the player's list, or null if every mod is active
   * @param unwanted the folded ids of mods to pass over in silence
   */
  Selection(
      List<Installed> found,
      ManifestXml.@Nullable Values config,
      Set<String> unwanted,
      Dialect dialect,
      Diagnostics out) {
    this.dialect = dialect;
    this.out = out;
    List<Installed> copies = new ArrayList<>();
    for (Installed mod : found) {
      if (gameReads(mod, config != null) && installed.putIfAbsent(mod.key(), mod) != null) {
        copies.add(mod);
      }
    }
    for (Installed mod : installed.values()) {
      idsByFileName.put(ModList.fold(mod.fileName()), mod.id());
      ends(mod.id())
          .forEach(end -> idsByEnd.computeIfAbsent(end, key -> new ArrayList<>()).add(mod.id()));
    }
    if (config != null) {
      Manifest.mentions(config).forEach(this::list);
    }
    List<String> inactive = new ArrayList<>();
    for (Installed mod : installed.values()) {
      if (unwanted.contains(mod.key()) && !mod.isBuiltIn()) {
        continue;
      }
      if (config == null || listed.containsKey(mod.key()) || mod.place().named()) {
        active.add(mod);
        checkPlace(mod);
      } else {
        inactive.add(mod.id());
      }
    }
    copies.forEach(this::reportCopy);
    if (config != null && !inactive.isEmpty() && dialect == Dialect.DEFSMITH) {
      String message = "installed but not listed, so not loaded: " + String.join(", ", inactive);
      out.add(ModFault.INACTIVE_MOD.at(Severity.NOTE, config.origin(), message));
    }
  }

  List<Installed> active() {
    return active;
  }

  /** The lines of the player's list by folded id, in its order. */
  Map<String, Origin> listed() {
    return listed;
  }

  boolean isInstalled(String id) {
    return installed.containsKey(ModList.fold(id));
  }

  /** The installed mod that was probably meant by an id that no mod has. */
  Optional<String> meantBy(String id) {
    if (isInstalled(id)) {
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
    ends(id).forEach(end -> alike.addAll(idsByEnd.getOrDefault(end, List.of())));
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

  private boolean gameReads(Installed mod, boolean hasConfig) {
    if (dialect == Dialect.DEFSMITH) {
      return true;
    } else if (mod.place().wrapper() != null) {
      checkPlace(mod);
      return false;
    } else if (!mod.packageId().isEmpty() || mod.fileName().startsWith(".")) {
      return !mod.packageId().isEmpty();
    }
    boolean read = mod.place().named() || !hasConfig;
    String result = read ? "the id " + mod.id() + " is assumed" : "this mod is not loaded";
    out.add(
        ModFault.MISSING_PACKAGE_ID.warning(
            mod.origin(), "no <packageId> can be read from About/About.xml, so " + result));
    return read;
  }

  private void list(Mention line) {
    if (isInstalled(line.id())) {
      listed.putIfAbsent(ModList.fold(line.id()), line.origin());
      return;
    }
    String help =
        meantBy(line.id())
            .map(meant -> "did you mean " + meant + "?")
            .orElse(Requirements.howToGet(line.id(), "", dialect) + ", or remove this line");
    out.add(
        ModFault.NOT_INSTALLED
            .warning(line.origin(), line.id() + " is listed but not installed")
            .withHelp(help));
  }

  private void checkPlace(Installed mod) {
    Folder wrapper = mod.place().wrapper();
    if (wrapper != null) {
      String message = "this mod lies too deep: a mod belongs directly in the mods folder";
      out.add(
          ModFault.NESTED_MOD
              .in(dialect, mod.origin(), message)
              .withHelp("move it out of " + wrapper.location()));
    }
  }

  private void reportCopy(Installed copy) {
    Installed first = installed.get(copy.key());
    if (first == null || !active.contains(first)) {
      return;
    }
    // A copy of a built-in mod must not count as that mod's fault, as it cannot be dropped.
    Origin origin = first.isBuiltIn() ? copy.root().origin("") : copy.origin();
    String message =
        first.isBuiltIn()
            ? "the id " + first.id() + " belongs to a built-in mod"
            : "the mod " + first.id() + " is installed twice";
    out.add(
        ModFault.DUPLICATE_MOD
            .in(dialect, origin, message)
            .withRelated(first.origin(), "this is the copy that loads")
            .withHelp(
                (first.isBuiltIn() ? "give this mod" : "delete one copy, or give one")
                    + " another <packageId>"));
  }
}
