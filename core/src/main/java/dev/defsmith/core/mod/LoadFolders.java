package dev.defsmith.core.mod;

import com.google.common.base.Splitter;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.ManifestXml.Folders;
import dev.defsmith.core.mod.ManifestXml.FoldersByVersion;
import dev.defsmith.core.mod.ManifestXml.LoadFolder;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the folders of one mod that load, by its {@code LoadFolders.xml} or their names. */
final class LoadFolders {
  /**
   * @param slashed whether it was written with a slash at the end, which in RimWorld stops it from
   *     hiding the files of folders without one
   */
  record Chosen(Folder folder, boolean slashed) {}

  private static final Splitter COMMAS = Splitter.on(',').trimResults();
  private static final Splitter SLASHES = Splitter.on('/').omitEmptyStrings();

  private final Folder root;
  private final ModReader reader;
  private final @Nullable Version game;
  private final List<Folders> blocks;
  private final boolean malformed;

  LoadFolders(Folder root, ModReader reader, @Nullable Version game) {
    this.root = root;
    this.reader = reader;
    this.game = game;
    Entry.File file = reader.file(root, Layout.LOAD_FOLDERS);
    Element xml = reader.xml(file);
    this.malformed = file != null && xml == null;
    this.blocks =
        xml == null
            ? List.of()
            : new ManifestBinder(reader.dialect())
                .bind(xml, FoldersByVersion.class, reader.out())
                .blocks;
  }

  /** The strongest folder comes first. */
  List<Chosen> choose(Predicate<Manifest.Mention> isActive) {
    List<Folders> used = blocksForGame();
    if (used.isEmpty()) {
      return byName();
    }
    List<Chosen> chosen = new ArrayList<>();
    for (Folders block : used) {
      for (LoadFolder item : block.li) {
        Predicate<String> active = id -> isActive.test(new Manifest.Mention(id, item.origin()));
        if ((item.ifAny == null || COMMAS.splitToStream(item.ifAny).anyMatch(active))
            && (item.ifAll == null || COMMAS.splitToStream(item.ifAll).allMatch(active))
            && (item.ifNone == null || COMMAS.splitToStream(item.ifNone).noneMatch(active))) {
          locate(item).ifPresent(chosen::add);
        }
      }
    }
    Collections.reverse(chosen);
    return chosen;
  }

  /** If so, nobody can tell which folders were meant to load. */
  boolean isMalformed() {
    return malformed;
  }

  /** The folded names of the folders that are listed for any version or condition. */
  Set<String> mentioned() {
    Set<String> names = new HashSet<>();
    for (Folders block : blocks) {
      for (LoadFolder item : block.li) {
        SLASHES.split(FileNames.fold(item.path.strip().replace('\\', '/'))).forEach(names::add);
      }
    }
    return names;
  }

  private List<Folders> blocksForGame() {
    List<Version> versions = new ArrayList<>();
    blocks.forEach(block -> ManifestFields.blockVersion(block.element()).ifPresent(versions::add));
    // RimWorld ranks the blocks as text, so that 1.9 beats 1.10.
    versions.sort(reader.isRimWorld() ? Comparator.comparing(Version::text) : Version::compareTo);
    List<Folders> fallback = blocksOf(Optional.empty());
    Optional<Version> best = newestThatFits(versions);
    return best.isEmpty() || (game == null && !fallback.isEmpty()) ? fallback : blocksOf(best);
  }

  private List<Folders> blocksOf(Optional<Version> version) {
    return blocks.stream()
        .filter(block -> ManifestFields.blockVersion(block.element()).equals(version))
        .toList();
  }

  private Optional<Version> newestThatFits(List<Version> ascending) {
    Version best = null;
    for (Version version : ascending) {
      // To RimWorld, 1.6.0 is later than 1.6.
      int order = game == null ? -1 : version.compareTo(game);
      boolean longer = game != null && version.parts().size() > game.parts().size();
      if (order < 0 || (order == 0 && !(longer && reader.isRimWorld()))) {
        best = version;
      }
    }
    return Optional.ofNullable(best);
  }

  private List<Chosen> byName() {
    List<Version> versions = new ArrayList<>();
    for (Entry entry : root.entries(reader.dialect())) {
      Version.ofFolder(entry.name())
          .filter(v -> !(entry instanceof Entry.File))
          .filter(v -> !reader.isRimWorld() || v.parts().get(0) > 0)
          .ifPresent(versions::add);
    }
    Collections.sort(versions);
    List<String> names = new ArrayList<>();
    newestThatFits(versions)
        .or(() -> versions.stream().findFirst())
        .ifPresent(version -> names.add(version.text()));
    names.add(Layout.COMMON);
    List<Chosen> chosen = new ArrayList<>();
    for (String name : names) {
      Folder folder = reader.folder(root, name);
      if (folder != null) {
        chosen.add(new Chosen(folder, false));
      }
    }
    chosen.add(new Chosen(root, false));
    return chosen;
  }

  private Optional<Chosen> locate(LoadFolder item) {
    String path = (reader.isRimWorld() ? item.path : item.path.strip()).replace('\\', '/');
    List<String> steps = SLASHES.splitToList(path);
    boolean absolute = reader.isRimWorld() && path.startsWith("/") && path.length() > 1;
    if (absolute || steps.contains("..") || path.indexOf(':') == 1) {
      reader
          .out()
          .add(
              ModFault.OUTSIDE_MOD
                  .in(
                      reader.dialect(),
                      item.origin(),
                      "'" + path + "' points out of the mod, so it is not read")
                  .withHelp("write the path from the mod's root, without '..' or a leading '/'"));
      return Optional.empty();
    }
    Folder folder = root;
    for (String step : steps) {
      Folder parent = folder;
      folder = step.equals(".") ? parent : reader.folder(parent, step);
      if (folder == null) {
        reportMissing(item, parent, step);
        return Optional.empty();
      }
    }
    return Optional.of(
        new Chosen(folder, reader.isRimWorld() && path.endsWith("/") && path.length() > 1));
  }

  private void reportMissing(LoadFolder item, Folder parent, String step) {
    if (parent.find(step) instanceof Entry.Refused) {
      return;
    }
    List<String> present = parent.entries(reader.dialect()).stream().map(Entry::name).toList();
    reader
        .out()
        .add(
            ModFault.MISSING_FOLDER
                .warning(item.origin(), "the mod has no folder '" + item.path + "'")
                .withHelp(Suggestions.didYouMean(step, present).orElse("")));
  }
}
