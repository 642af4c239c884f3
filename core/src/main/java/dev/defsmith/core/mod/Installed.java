package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A mod that was found, active or not. Only its id has been read, so an inactive mod's faults
 * bother nobody.
 *
 * @param packageId empty if the mod declares none
 * @param fileName the name of its folder, or of its file without the extension
 */
record Installed(String packageId, String fileName, Folder root, Place place) {
  private static final Pattern PACKAGE_ID =
      Pattern.compile("(?i)<packageId>\\s*+([^<\\s]++)\\s*+</packageId>");
  private static final Pattern DEPENDENCIES =
      Pattern.compile("(?is)<modDependencies.*</modDependencies\\w*>");

  /**
   * How a mod was found.
   *
   * @param named whether the user named this mod itself, which activates it
   * @param jar the mod's own file, if it is a JAR
   * @param wrapper the folder in which it wrongly lies, if any
   */
  record Place(
      boolean named,
      Entry.@Nullable File jar,
      @Nullable Folder wrapper,
      BuiltInMods.@Nullable Host host) {
    static final Place NAMED = new Place(true, null, null, null);
  }

  static Installed of(String fileName, Folder root, Place place, Dialect dialect) {
    ModReader reader = ModReader.silent(dialect);
    Entry.File file = reader.about(root);
    Element about = reader.xml(file);
    String id = "";
    if (about != null) {
      for (Element field : about.elements()) {
        id = field.name().equalsIgnoreCase("packageId") ? field.text().strip() : id;
      }
    } else if (file != null && dialect == Dialect.DEFSMITH) {
      List<String> own = idsIn(DEPENDENCIES.matcher(text(file)).replaceAll(""));
      id = own.isEmpty() ? "" : own.get(0);
    }
    return new Installed(id, fileName, root, place);
  }

  String id() {
    return packageId.isEmpty() ? fileName : packageId;
  }

  /** The id as ids are compared. */
  String key() {
    return ModList.fold(id());
  }

  boolean isBuiltIn() {
    return place.host() != null;
  }

  Origin origin() {
    return root.origin(id());
  }

  /** What stands in for a manifest that is absent or malformed. */
  Manifest bareManifest(Entry.@Nullable File about) {
    return Manifest.bare(this, about == null ? List.of() : idsIn(text(about)));
  }

  /** Picks the ids out of a malformed manifest, so that one stray "&" stays one error. */
  private static List<String> idsIn(String text) {
    return PACKAGE_ID.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String text(Entry.File file) {
    try {
      byte[] bytes = file.blob().read();
      return new String(bytes, 0, Math.min(bytes.length, 1 << 16), StandardCharsets.UTF_8);
    } catch (IOException reportedElsewhere) {
      return "";
    }
  }
}
