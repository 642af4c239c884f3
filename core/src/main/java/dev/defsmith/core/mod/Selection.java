package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the installed mods are active: one copy of each, as the player's list has it. */
final class Selection {
  private final Dialect dialect;
  private final Diagnostics out;
  private final Map<String, Installed> installed = new LinkedHashMap<>();
  private final InstalledIds ids;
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
    Map<String, String> fileNames = new LinkedHashMap<>();
    installed.values().forEach(mod -> fileNames.put(mod.id(), mod.fileName()));
    ids = new InstalledIds(fileNames, dialect);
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

  InstalledIds ids() {
    return ids;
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
    if (ids.has(line.id())) {
      listed.putIfAbsent(ModList.fold(line.id()), line.origin());
      return;
    }
    String help =
        ids.meantBy(line.id())
            .map(this::suggest)
            .orElse(Requirements.howToGet(line.id(), "", dialect) + ", or remove this line");
    out.add(
        ModFault.NOT_INSTALLED
            .warning(line.origin(), line.id() + " is listed but not installed")
            .withHelp(help));
  }

  private String suggest(String id) {
    Installed meant = Objects.requireNonNull(installed.get(ModList.fold(id)));
    Entry about = ModReader.silent(dialect).about(meant.root());
    return about != null && meant.packageId().isEmpty()
        ? "if that is the id of "
            + id
            + ", repair "
            + about.location()
            + ": no <packageId> can be read from it"
        : "did you mean " + id + "?";
  }

  private void checkPlace(Installed mod) {
    Folder wrapper = mod.place().wrapper();
    if (wrapper != null) {
      String message = "this mod lies too deep: a mod belongs directly in the mods folder";
      out.add(
          ModFault.NESTED_MOD
              .in(dialect, mod.origin(), message)
              .withHelp(
                  "move it out of "
                      + wrapper.location()
                      + (wrapper.isNamed("mods") ? ", or give that folder as the path" : "")));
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
