package dev.defsmith.core.mod;

import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.xml.Dialect;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names that mean something in a mod. */
final class Layout {
  static final String ABOUT = "About";
  static final String ABOUT_XML = "About.xml";
  static final String LOAD_FOLDERS = "LoadFolders.xml";
  static final String MODS_CONFIG = "ModsConfig.xml";
  static final String COMMON = "Common";

  static final Map<Kind, String> FOLDERS =
      Map.of(
          Kind.DEFS, "Defs",
          Kind.PATCHES, "Patches",
          Kind.SCENARIOS, "Scenarios",
          Kind.RULES, "Rules",
          Kind.JAR, "Jars",
          Kind.LIB, "Libs",
          Kind.LANGUAGE, "Languages",
          Kind.ASSET, "Assets");

  private static final List<String> NOT_CONTENT =
      List.of(ABOUT_XML, LOAD_FOLDERS, MODS_CONFIG, "pom.xml");

  private static final List<String> PROJECT_FILES =
      List.of("src", "Source", "target", "build", "classes", "pom.xml");

  private Layout() {}

  /** Whether an entry of a mod's root serves to build the mod, and is no part of it. */
  static boolean isProjectFile(Entry entry) {
    return PROJECT_FILES.stream().anyMatch(entry::isNamed) || entry.endsWith(".iml");
  }

  /** Whether a folder is one mod rather than a folder of mods. */
  static boolean isMod(Folder folder) {
    // These are signs too, but among other mods each is a mod of that name.
    return hasSignOfMod(folder)
        || (Stream.of("Scenarios", "Rules", "Languages", "Assets")
                .anyMatch(name -> folder.find(name) instanceof Folder)
            && folder.entries(Dialect.DEFSMITH).stream()
                .noneMatch(entry -> entry instanceof Folder inner && hasSignOfMod(inner)));
  }

  private static boolean hasSignOfMod(Folder folder) {
    return folder.find(LOAD_FOLDERS) != null
        || Stream.of(ABOUT, "Defs", "Patches", "Jars")
            .anyMatch(name -> folder.find(name) instanceof Folder);
  }

  /** Whether a folder holds anything that a mod's root may hold. */
  static boolean hasContent(Folder folder) {
    return isMod(folder)
        || folder.entries(Dialect.DEFSMITH).stream()
            .anyMatch(entry -> isLooseXml(entry) || entry.endsWith(".jar") || isKnownFolder(entry));
  }

  static boolean isKnownFolder(Entry entry) {
    return entry instanceof Folder
        && (entry.isNamed(ABOUT)
            || entry.isNamed(COMMON)
            || Version.ofFolder(entry.name()).isPresent()
            || FOLDERS.values().stream().anyMatch(entry::isNamed));
  }

  static boolean isLooseXml(Entry entry) {
    return !(entry instanceof Folder)
        && entry.endsWith(".xml")
        && NOT_CONTENT.stream().noneMatch(entry::isNamed);
  }
}
