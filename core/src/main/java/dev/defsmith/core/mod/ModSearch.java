package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the mods at the paths that a user gives. */
final class ModSearch {
  private static final String LOCAL = "Local";
  private static final int NESTING_SEARCHED = 3;

  private final Dialect dialect;
  private final Diagnostics out;
  private final List<Installed> mods = new ArrayList<>();
  private final List<Entry> loose = new ArrayList<>();
  private final Set<Object> seen = new HashSet<>();
  private Entry.@Nullable File config;

  ModSearch(List<Path> paths, Dialect dialect, Diagnostics out) {
    this.dialect = dialect;
    this.out = out;
    Folder looseHome = null;
    for (Path path : paths) {
      Entry entry = Disk.open(path);
      if (!isNew(entry)) {
        continue;
      }
      if (entry instanceof Folder folder && !Layout.isMod(folder)) {
        searchModsFolder(folder);
        looseHome = looseHome == null && !loose.isEmpty() ? folder : looseHome;
      } else if (entry instanceof Entry.File && !isArchive(entry) && !Layout.isLooseXml(entry)) {
        out.add(
            ModFault.NO_MODS
                .error(entry.origin(""), entry.name() + " is not a mod")
                .withHelp(
                    "give a folder of mods, or one mod: a folder, .zip, .jar or file of defs"));
      } else {
        mods.addAll(modsAt(entry, true));
      }
    }
    if (looseHome != null) {
      mods.add(new Installed("", LOCAL, Folder.of(looseHome, loose), Installed.Place.NAMED));
    }
  }

  /** In the order of the paths, then of the names. */
  List<Installed> mods() {
    return mods;
  }

  /** The {@code ModsConfig.xml} of the first folder of mods that has one. */
  Entry.@Nullable File config() {
    return config;
  }

  private boolean isNew(Entry entry) {
    if (entry instanceof Entry.File file && file.blob() instanceof Disk.Stored stored) {
      return seen.add(stored.path());
    }
    return !(entry instanceof Folder folder) || seen.add(folder.identity());
  }

  private void searchModsFolder(Folder folder) {
    if (config == null) {
      config = new ModReader("", dialect, out).file(folder, Layout.MODS_CONFIG);
    }
    int before = mods.size() + loose.size();
    List<Entry> candidates = new ArrayList<>();
    for (Entry entry : folder.entries(dialect)) {
      if (entry instanceof Entry.File && Layout.isLooseXml(entry)) {
        if (dialect == Dialect.DEFSMITH && isNew(entry)) {
          loose.add(entry);
        }
      } else if (!(entry instanceof Entry.File) || isArchive(entry)) {
        candidates.add(entry);
      } else if (Stream.of(".rar", ".7z", ".gz").anyMatch(entry::endsWith)) {
        out.add(
            ModFault.UNREAD_FILE
                .warning(entry.origin(""), entry.name() + " is not read")
                .withHelp("unpack it: a mod is a folder, a .zip or a .jar"));
      }
    }
    boolean empty = candidates.isEmpty();
    candidates.removeIf(entry -> !isNew(entry));
    mods.addAll(
        candidates.parallelStream().flatMap(entry -> modsAt(entry, false).stream()).toList());
    if (empty && before == mods.size() + loose.size()) {
      out.add(
          ModFault.NO_MODS
              .warning(folder.origin(""), "this folder holds no mods")
              .withHelp("a mod is a folder that holds About/, Defs/, Patches/ or Jars/"));
    }
  }

  private static boolean isArchive(Entry entry) {
    return entry.endsWith(".zip") || entry.endsWith(".jar");
  }

  private List<Installed> modsAt(Entry entry, boolean named) {
    if (entry instanceof Entry.Refused refused) {
      out.add(refused.diagnostic(""));
      return List.of();
    } else if (entry instanceof Entry.File file) {
      return List.of(modIn(file, named));
    }
    Folder root = Disk.confined((Folder) entry);
    List<Installed> found = new ArrayList<>();
    if (!Layout.hasContent(root)) {
      var place = new Installed.Place(named, null, root, null);
      nested(root, 1).forEach(mod -> found.add(Installed.of(mod.name(), mod, place, dialect)));
    }
    if (found.isEmpty() && !root.entries(dialect).isEmpty()) {
      var place = new Installed.Place(named, null, null, null);
      found.add(Installed.of(root.name(), root, place, dialect));
    }
    return found;
  }

  private Installed modIn(Entry.File file, boolean named) {
    String name = file.name().substring(0, file.name().lastIndexOf('.'));
    Folder root = isArchive(file) ? Archive.open(file, "") : Folder.of(file, List.of(file));
    // Zipping a folder puts that folder into the archive.
    while (file.endsWith(".zip") && !Layout.hasContent(root)) {
      List<Folder> inner = subfolders(root);
      if (inner.size() != 1 || (!Layout.hasContent(inner.get(0)) && nested(root, 1).size() != 1)) {
        break;
      }
      root = inner.get(0);
    }
    boolean isJar = file.endsWith(".jar") && root.find(Folder.ITSELF) == null;
    var place = new Installed.Place(named, isJar ? file : null, null, null);
    return Installed.of(name, root, place, dialect);
  }

  private List<Folder> nested(Folder folder, int depth) {
    List<Folder> found = new ArrayList<>();
    for (Folder inner : subfolders(folder)) {
      if (Layout.isMod(inner)) {
        found.add(inner);
      } else if (depth < NESTING_SEARCHED) {
        found.addAll(nested(inner, depth + 1));
      }
    }
    return found;
  }

  private static List<Folder> subfolders(Folder folder) {
    return folder.entries(Dialect.DEFSMITH).stream()
        .filter(Folder.class::isInstance)
        .map(Folder.class::cast)
        .toList();
  }
}
