package dev.defsmith.core.mod;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out what to load for someone who has only opened a folder or a file. */
public final class Surroundings {
  private Surroundings() {}

  /** The folder itself if it is a mod or holds mods, or else its {@code mods} folder. */
  public static Optional<Path> modsIn(Path path) {
    if (!(Disk.open(path) instanceof Folder folder)) {
      return Optional.empty();
    } else if (!hasManifest(folder) && folder.find("mods") instanceof Folder mods) {
      return Optional.of(path.resolve(mods.name()));
    }
    boolean fits =
        Layout.isMod(folder)
            || folder.name().equalsIgnoreCase("mods")
            || folder.find(Layout.MODS_CONFIG) != null
            || !modsAmong(folder).isEmpty();
    return fits ? Optional.of(path) : Optional.empty();
  }

  /**
   * The root of the mod that a file lies in: the nearest with a manifest, or else by its layout.
   */
  public static Optional<Path> modOf(Path file) {
    Path byLayout = null;
    for (Path inner = file, at = file.getParent(); at != null; inner = at, at = at.getParent()) {
      if (Disk.open(at) instanceof Folder folder) {
        if (hasManifest(folder)) {
          return Optional.of(at);
        }
        boolean leadsHere = byLayout == null ? Layout.isMod(folder) : byLayout.equals(inner);
        if (leadsHere && (inner.equals(file) || Layout.isKnownFolder(Disk.open(inner)))) {
          byLayout = at;
        }
      }
    }
    return Optional.ofNullable(byLayout);
  }

  /**
   * The mods that lie beside the single mods of a search, and that those depend on, directly or
   * not. Other neighbours are left alone.
   */
  public static List<Path> dependenciesBeside(Discovery search) {
    List<Path> singles =
        search.paths().stream()
            .filter(path -> Disk.open(path) instanceof Folder folder && hasManifest(folder))
            .toList();
    ModList given = singles.isEmpty() ? null : run(search, search.paths());
    if (given == null
        || given.mods().stream()
            .flatMap(mod -> mod.dependencies().stream())
            .allMatch(given::isActive)) {
      return List.of();
    }
    Set<Path> beside = new LinkedHashSet<>();
    for (Path single : singles) {
      Path parent = single.getParent();
      if (parent != null && Disk.open(parent) instanceof Folder folder) {
        modsAmong(folder).forEach(mod -> beside.add(parent.resolve(mod.name())));
      }
    }
    ModList all = run(search, ImmutableList.copyOf(Iterables.concat(search.paths(), beside)));
    List<Mod> wanted = new ArrayList<>(all.mods());
    wanted.removeIf(mod -> !given.isActive(mod.id()));
    List<Path> needed = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      for (Mod dependency : all.dependencies(wanted.get(i))) {
        if (!wanted.contains(dependency)) {
          wanted.add(dependency);
          beside.stream().filter(root -> isFrom(dependency, root)).forEach(needed::add);
        }
      }
    }
    return needed;
  }

  /** The active mod whose folder holds a file, whether or not it loads that file. */
  public static Optional<Mod> holder(Path file, ModList mods) {
    for (Path at = file.getParent(); at != null; at = at.getParent()) {
      if (Disk.open(at) instanceof Folder folder && Layout.isMod(folder)) {
        Path root = at;
        Optional<Mod> found =
            mods.mods().stream()
                .filter(mod -> isFrom(mod, root) || isFrom(mod, (Path) folder.identity()))
                .findFirst();
        if (found.isPresent() || !Layout.isKnownFolder(folder)) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isFrom(Mod mod, Path root) {
    return Path.of(mod.origin().file()).startsWith(root);
  }

  private static ModList run(Discovery search, List<Path> paths) {
    return search.in(paths).run(Set.of(), new Diagnostics());
  }

  private static List<Entry> modsAmong(Folder folder) {
    return folder.entries(Dialect.DEFSMITH).stream()
        .filter(
            entry -> entry instanceof Folder inner ? Layout.isMod(inner) : entry.endsWith(".zip"))
        .toList();
  }

  private static boolean hasManifest(Folder folder) {
    return folder.find(Layout.LOAD_FOLDERS) != null
        || (folder.find(Layout.ABOUT) instanceof Folder about
            && about.find(Layout.ABOUT_XML) != null);
  }
}
