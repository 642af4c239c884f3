package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.LoadFolders.Chosen;
import dev.defsmith.core.mod.ModFile.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the files of one mod, kind by kind, in the order in which they are processed. */
final class FileListing {
  private static final Set<Kind> RIMWORLD = Set.of(Kind.DEFS, Kind.PATCHES, Kind.RULES);

  private final Installed mod;
  private final List<Chosen> folders;
  private final ModReader reader;
  private final Map<Kind, List<ModFile>> listed = new EnumMap<>(Kind.class);

  /**
   * @param folders the strongest first
   */
  FileListing(Installed mod, List<Chosen> folders, ModReader reader) {
    this.mod = mod;
    this.folders = folders;
    this.reader = reader;
    for (Kind kind : Kind.values()) {
      if (kind != Kind.CLASS) {
        listed.put(kind, list(kind, reader));
      }
    }
  }

  /** What is listed late has no run to report to. It leaves out whatever is refused. */
  synchronized List<ModFile> files(Kind kind) {
    return listed.computeIfAbsent(
        kind, late -> list(late, new ModReader(mod.id(), reader.dialect(), new Diagnostics())));
  }

  private List<ModFile> list(Kind kind, ModReader reader) {
    List<ModFile> files = new ArrayList<>();
    BuiltInMods.Host host = mod.place().host();
    Entry.File jar = mod.place().jar();
    if (kind == Kind.CLASS) {
      return host == null
          ? List.of()
          : List.copyOf(walk(host.classes(), host.prefix(), kind, reader));
    } else if (reader.isRimWorld() && !RIMWORLD.contains(kind) && kind != Kind.LOOSE_XML) {
      return List.of();
    }
    Set<String> taken = new HashSet<>();
    for (Chosen chosen : folders) {
      List<ModFile> found = new ArrayList<>();
      if (kind != Kind.LOOSE_XML) {
        String name = Objects.requireNonNull(Layout.FOLDERS.get(kind));
        found.addAll(walk(reader.folder(chosen.folder(), name), "", kind, reader));
      }
      // A file hides the file of the same path in a weaker folder.
      found.removeIf(file -> !taken.add(chosen.slashed() + key(file.path())));
      // RimWorld goes from the strongest folder to the weakest, so its weakest patches win.
      files.addAll(reader.isRimWorld() ? files.size() : 0, found);
    }
    if (kind == Kind.JAR && jar != null) {
      files.add(0, new ModFile(mod.id(), kind, jar.name(), jar.blob()));
    }
    if (kind == Kind.LOOSE_XML || kind == Kind.JAR) {
      files.addAll(loose(kind));
    }
    return List.copyOf(files);
  }

  private String key(String path) {
    return reader.isRimWorld() ? path : FileNames.fold(path);
  }

  /** RimWorld reads no loose file, but one that the user names should still be checked. */
  private List<ModFile> loose(Kind kind) {
    List<ModFile> files = new ArrayList<>();
    for (Entry entry : mod.root().entries(reader.dialect())) {
      boolean wanted = kind == Kind.JAR ? entry.endsWith(".jar") : Layout.isLooseXml(entry);
      boolean isTheMod = entry.location().equals(mod.root().location());
      if (entry instanceof Entry.Refused refused && (wanted || isTheMod)) {
        reader.out().add(refused.diagnostic(mod.id()));
      } else if (entry instanceof Entry.File file && wanted && (isTheMod || !reader.isRimWorld())) {
        files.add(new ModFile(mod.id(), kind, file.name(), file.blob()));
      }
    }
    return files;
  }

  private record Pending(Folder folder, String path, int depth) {}

  /** Breadth first, as RimWorld does. A folder that links lead to again is skipped. */
  static List<ModFile> walk(@Nullable Folder top, String prefix, Kind kind, ModReader reader) {
    List<ModFile> files = new ArrayList<>();
    if (top == null) {
      return files;
    }
    Set<Object> seen = new HashSet<>(Set.of(top.identity()));
    Deque<Pending> queue = new ArrayDeque<>(List.of(new Pending(top, prefix, 1)));
    while (!queue.isEmpty()) {
      Pending at = queue.remove();
      Entry previous = null;
      for (Entry entry : at.folder().entries(reader.dialect())) {
        String path = at.path() + entry.name();
        if (previous != null
            && entry.isNamed(previous.name())
            && !reader.isRimWorld()
            && kind != Kind.CLASS) {
          reader.clash(entry, previous);
          continue;
        }
        previous = entry;
        if (entry instanceof Entry.Refused refused) {
          reader.out().add(refused.diagnostic(reader.mod()));
        } else if (entry instanceof Entry.File file && file.endsWith(extension(kind))) {
          files.add(new ModFile(reader.mod(), kind, path, file.blob()));
        } else if (entry instanceof Entry.File file) {
          Slips.checkSkipped(file, kind, reader);
        } else if (at.depth() >= Limits.FOLDER_DEPTH) {
          String message = "folders are nested deeper than the limit of " + Limits.FOLDER_DEPTH;
          reader.out().add(ModFault.MOD_TOO_LARGE.error(entry.origin(reader.mod()), message));
        } else if (entry instanceof Folder folder && seen.add(folder.identity())) {
          queue.add(new Pending(folder, path + "/", at.depth() + 1));
        }
      }
    }
    return files;
  }

  private static String extension(Kind kind) {
    return switch (kind) {
      case JAR, LIB -> ".jar";
      case CLASS -> ".class";
      case ASSET -> "";
      case DEFS, PATCHES, SCENARIOS, RULES, LOOSE_XML, LANGUAGE -> ".xml";
    };
  }
}
