package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Manifest.Dependency;
import dev.defsmith.core.mod.ManifestXml.ModsConfigData;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first stage of a load: from paths to the active mods in order, each with its files.
 *
 * @param paths folders of mods, or single mods
 * @param modsConfig the player's list; without one, that of the first folder of mods is used
 * @param gameVersion without one, no mod's supported versions are checked
 * @param game a JAR whose built-in mods load instead of those on the class path
 */
public record Discovery(
    List<Path> paths,
    @Nullable Path modsConfig,
    @Nullable String gameVersion,
    @Nullable Path game,
    Dialect dialect) {

  /**
   * @throws IllegalArgumentException if the game's version is not a version
   */
  public Discovery {
    paths = List.copyOf(paths);
    if (gameVersion != null && !isVersion(gameVersion)) {
      throw new IllegalArgumentException("'" + gameVersion + "' is not a version such as 1.6");
    }
  }

  /** The same search in other places. */
  public Discovery in(List<Path> otherPaths) {
    return new Discovery(otherPaths, modsConfig, gameVersion, game, dialect);
  }

  /** Whether a text can serve as the game's version. */
  public static boolean isVersion(String text) {
    return Version.parse(text).isPresent();
  }

  /**
   * Looks at the disk afresh.
   *
   * @param leftOut the ids of mods to load without; so are the mods that need them, but never a
   *     built-in mod
   */
  public ModList run(Set<String> leftOut, Diagnostics out) {
    return run(leftOut, new Manifests(dialect), out);
  }

  /** The same, but sooner if the manifests have served an earlier run. */
  public ModList run(Set<String> leftOut, Manifests manifests, Diagnostics out) {
    Version version = gameVersion == null ? null : Version.parse(gameVersion).orElseThrow();
    ModSearch search = new ModSearch(paths, dialect, out);
    List<Installed> found = new ArrayList<>();
    if (dialect == Dialect.DEFSMITH) {
      found.addAll(BuiltInMods.find(game, out));
    }
    Set<String> unwanted = Set.copyOf(leftOut.stream().map(ModList::fold).toList());
    found.addAll(search.mods());

    Selection selection = new Selection(found, activeMods(search, out), unwanted, dialect, out);
    Map<String, Manifest> active = new LinkedHashMap<>();
    for (Installed mod : selection.active()) {
      active.put(mod.key(), manifests.of(mod, version, out));
    }
    leaveOutDependants(active, unwanted, out);
    active
        .values()
        .forEach(new Requirements(active, selection.ids(), version, dialect, out)::check);

    Map<String, Placement> order =
        new LoadOrder(active, selection.listed().keySet(), dialect, out).sort();
    List<Mod> mods =
        List.copyOf(order.keySet()).parallelStream()
            .map(id -> Objects.requireNonNull(active.get(ModList.fold(id))))
            .map(manifest -> open(manifest, active, selection.ids(), version, out))
            .toList();
    return new ModList(mods, order, selection.ids());
  }

  private ManifestXml.@Nullable Values activeMods(ModSearch search, Diagnostics out) {
    Entry config = modsConfig == null ? search.config() : Disk.open(modsConfig);
    if (config instanceof Entry.Refused refused) {
      out.add(refused.diagnostic(""));
    } else if (config instanceof Folder folder) {
      out.add(Disk.unreadable(folder.name(), folder.location(), "it is a folder").diagnostic(""));
    }
    Element root =
        config instanceof Entry.File file ? new ModReader("", dialect, out).xml(file) : null;
    return root == null
        ? null
        : new ManifestBinder(dialect).bind(root, ModsConfigData.class, out).activeMods;
  }

  private static void leaveOutDependants(
      Map<String, Manifest> active, Set<String> unwanted, Diagnostics out) {
    Set<String> gone = new HashSet<>(unwanted);
    for (int before = 0; before != gone.size(); ) {
      before = gone.size();
      for (Manifest mod : List.copyOf(active.values())) {
        for (Dependency needed : mod.dependencies()) {
          if (!needed.optional()
              && !mod.mod().isBuiltIn()
              && Requirements.provider(needed, active).isEmpty()
              && needed.ids().stream().map(ModList::fold).anyMatch(gone::contains)
              && gone.add(mod.mod().key())) {
            active.remove(mod.mod().key());
            String message = mod.id() + " is left out, because it needs " + needed.id();
            out.add(
                ModFault.DEPENDENCY_LEFT_OUT.warning(
                    needed.origin(), message + ", which is left out"));
          }
        }
      }
    }
  }

  private Mod open(
      Manifest manifest,
      Map<String, Manifest> active,
      InstalledIds installed,
      @Nullable Version version,
      Diagnostics out) {
    Installed mod = manifest.mod();
    ModReader reader = new ModReader(mod.id(), dialect, out);
    LoadFolders folders = new LoadFolders(mod.root(), reader, version);
    List<LoadFolders.Chosen> chosen =
        folders.choose(
            mention -> {
              installed.checkSpelling(mention, out);
              return active.containsKey(ModList.fold(mention.id()));
            });
    if (!folders.isMalformed()) {
      Slips.checkFolders(mod, chosen, folders.mentioned(), reader);
    }
    BuiltInMods.Host host = mod.place().host();
    return new Mod(
        mod.id(),
        manifest.name(),
        manifest.version(),
        manifest.origin(),
        manifest.dependencies().stream().flatMap(needed -> needed.ids().stream()).toList(),
        host == null ? null : host.loader(),
        new FileListing(mod, chosen, reader)::files);
  }
}
