package dev.defsmith.core.asset;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.FileNames;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.schemas.AssetPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The assets of one load. A path finds the file of the last mod that has it, in any letter case, so
 * the result is the same on every OS. Only files that were listed inside a mod can be found.
 */
public final class Assets {
  private final Map<String, ModFile> winners = new HashMap<>();

  /** Overridden files count too: a def is not misspelt because a later mod's file is. */
  private final Set<String> spellings = new HashSet<>();

  public Assets(ModList mods) {
    for (Mod mod : mods.mods()) {
      for (ModFile file : mod.files(ModFile.Kind.ASSET)) {
        winners.put(key(file.path()), file);
        spellings.add(FileNames.composed(file.path()));
      }
    }
  }

  /** The file at a path such as {@code Walls/Stone.png}. */
  public Optional<ModFile> find(String path) {
    return Optional.ofNullable(winners.get(key(path)));
  }

  /**
   * The file that a def names.
   *
   * @throws NoSuchElementException if there is none, which a load rules out for its own defs
   */
  public ModFile get(AssetPath path) {
    return find(path.path())
        .orElseThrow(() -> new NoSuchElementException("there is no asset " + path));
  }

  /** The files in a folder and below it, by path. An empty name gives all. */
  public List<ModFile> under(String folder) {
    String name = CharMatcher.is('/').trimFrom(key(folder));
    String prefix = name.isEmpty() ? "" : name + "/";
    return winners.keySet().stream()
        .filter(key -> key.startsWith(prefix))
        .sorted()
        .map(winners::get)
        .toList();
  }

  /** The paths whose file has come, gone, been edited or been overridden since another load. */
  public List<String> changesSince(Assets earlier) {
    return Sets.union(winners.keySet(), earlier.winners.keySet()).stream()
        .filter(key -> !areSame(winners.get(key), earlier.winners.get(key)))
        .sorted()
        .map(key -> requireNonNull(winners.getOrDefault(key, earlier.winners.get(key))).path())
        .toList();
  }

  private static boolean areSame(@Nullable ModFile a, @Nullable ModFile b) {
    return a != null && b != null && a.name().equals(b.name()) && a.stamp().equals(b.stamp());
  }

  /** Whether a mod has a file of just that spelling. */
  public boolean hasExactly(AssetPath path) {
    return spellings.contains(FileNames.composed(path.path()));
  }

  /** What is wrong with a path that no mod {@link #hasExactly}. */
  public Diagnostic fault(AssetPath path, Origin origin) {
    ModFile file = winners.get(key(path.path()));
    return file == null
        ? AssetFault.MISSING_ASSET.error(origin, "no active mod has Assets/" + path)
        : AssetFault.ASSET_CASE
            .warning(origin, path + " is read as " + file.path() + ", but its letter case differs")
            .withRelated(file.origin(), "this is the file");
  }

  /** The fix for a {@link #fault}. The cost is linear in the assets. */
  public String help(AssetPath path) {
    String wanted = key(path.path());
    ModFile file = winners.get(wanted);
    if (file != null) {
      return "write " + file.path() + ", or rename the file";
    }
    return Suggestions.closest(wanted, winners.keySet())
        .or(
            () ->
                winners.keySet().stream().filter(key -> hasStem(key, wanted)).sorted().findFirst())
        .flatMap(this::find)
        .map(near -> "did you mean " + near.path() + "?")
        .orElse("put the file there, or correct the path");
  }

  public int size() {
    return winners.size();
  }

  /** Whether two paths differ only in their folders and extensions. */
  private static boolean hasStem(String path, String other) {
    return stem(path).equals(stem(other));
  }

  private static String stem(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private static String key(String path) {
    return FileNames.fold(path.replace('\\', '/'));
  }
}
