package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.ManifestXml.About;
import dev.defsmith.core.mod.ManifestXml.Located;
import dev.defsmith.core.mod.ManifestXml.Value;
import dev.defsmith.core.mod.ManifestXml.Values;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a mod says about itself, for one version of the game. */
record Manifest(
    Installed mod,
    String name,
    String version,
    Origin origin,
    List<Supported> supported,
    List<Dependency> dependencies,
    List<Mention> loadAfter,
    List<Mention> loadBefore,
    List<Mention> incompatible) {

  /** Another mod's id, where it is written. */
  record Mention(String id, Origin origin) {}

  record Supported(VersionRange versions, Origin origin) {}

  /**
   * @param ids the mod's id, then those of mods that serve as well
   * @param name the name to show, or empty
   * @param url where to get it, or empty
   */
  record Dependency(
      List<String> ids,
      Origin origin,
      VersionRange versions,
      boolean optional,
      String name,
      String url) {
    String id() {
      return ids.get(0);
    }
  }

  String id() {
    return mod.id();
  }

  static Manifest of(
      Installed mod, About about, @Nullable Version game, Dialect dialect, Diagnostics out) {
    // RimWorld compares names exactly as they are written.
    String name = dialect == Dialect.RIMWORLD ? about.name.text : about.name.stripped();
    List<Supported> supported = new ArrayList<>();
    for (Value value : about.supportedVersions.li) {
      range(value, dialect, out).ifPresent(r -> supported.add(new Supported(r, value.origin())));
    }
    List<Dependency> dependencies = new ArrayList<>();
    for (var item :
        forGame(about.modDependencies, about.modDependenciesByVersion.dependencies, game).li) {
      if (!item.packageId.text.isBlank()) {
        dependencies.add(dependency(item, dialect, out));
      }
    }
    return new Manifest(
        mod,
        name.isEmpty() ? mod.fileName() : name,
        about.modVersion.stripped(),
        about.packageId != null ? about.packageId.origin() : mod.origin(),
        supported,
        dependencies,
        mentions(
            forGame(about.loadAfter, about.loadAfterByVersion.values, game), about.forceLoadAfter),
        mentions(
            forGame(about.loadBefore, about.loadBeforeByVersion.values, game),
            about.forceLoadBefore),
        mentions(forGame(about.incompatibleWith, about.incompatibleWithByVersion.values, game)));
  }

  /** For a mod whose manifest is absent or broken; it may use the names of the given mods. */
  static Manifest bare(Installed mod, List<String> related) {
    List<Dependency> dependencies =
        related.stream()
            .map(id -> new Dependency(List.of(id), mod.origin(), VersionRange.ANY, true, "", ""))
            .toList();
    return new Manifest(
        mod,
        mod.fileName(),
        "",
        mod.origin(),
        List.of(),
        dependencies,
        List.of(),
        List.of(),
        List.of());
  }

  private static Dependency dependency(
      ManifestXml.Dependency item, Dialect dialect, Diagnostics out) {
    List<String> ids = new ArrayList<>(List.of(item.packageId.stripped()));
    mentions(item.alternativePackageIds).forEach(other -> ids.add(other.id()));
    return new Dependency(
        ids,
        item.packageId.origin(),
        item.version == null
            ? VersionRange.ANY
            : range(item.version, dialect, out).orElse(VersionRange.ANY),
        item.optional.stripped().equalsIgnoreCase("true"),
        item.displayName.stripped(),
        (item.downloadUrl.text.isBlank() ? item.steamWorkshopUrl : item.downloadUrl).stripped());
  }

  /** A block for the game's own version replaces the plain field. */
  private static <T extends Located> T forGame(T plain, List<T> blocks, @Nullable Version game) {
    T chosen = plain;
    for (T block : blocks) {
      Optional<Version> version = ManifestFields.blockVersion(block.element());
      if (game != null && version.isPresent() && game.compareToBound(version.get()) == 0) {
        chosen = block;
      }
    }
    return chosen;
  }

  static List<Mention> mentions(Values... lists) {
    List<Mention> mentions = new ArrayList<>();
    for (Values list : lists) {
      for (Value value : list.li) {
        if (!value.text.isBlank()) {
          mentions.add(new Mention(value.stripped(), value.origin()));
        }
      }
    }
    return mentions;
  }

  private static Optional<VersionRange> range(Value value, Dialect dialect, Diagnostics out) {
    Optional<VersionRange> range = VersionRange.parse(value.text);
    if (range.isEmpty()) {
      String message = "'" + value.stripped() + "' is not a range of versions";
      out.add(
          ModFault.INVALID_VERSION
              .in(dialect, value.origin(), message)
              .withHelp(VersionRange.HELP));
    }
    return range;
  }
}
