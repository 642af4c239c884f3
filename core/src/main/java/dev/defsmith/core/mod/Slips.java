package dev.defsmith.core.mod;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.LoadFolders.Chosen;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Points out content that lies where it is not read, which would otherwise vanish in silence. */
final class Slips {
  /** How much of an unknown folder is searched, as it may be a large one of pictures. */
  private static final int FOLDERS_SEARCHED = 30;

  private static final int FILES_SEARCHED = 5;

  private Slips() {}

  /** A file in the folder of a kind that its extension does not fit. */
  static void checkSkipped(Entry.File file, Kind kind, ModReader reader) {
    if (kind == Kind.CLASS || kind == Kind.LIB) {
      return;
    } else if (file.endsWith(".xml.txt") || file.endsWith(".xlm") || file.endsWith(".xm")) {
      unread(file, "its name does not end in .xml", "rename it", reader);
    } else if (file.endsWith(".jar") && !reader.isRimWorld()) {
      unread(file, "it is not in Jars/", "move it there", reader);
    } else if (kind == Kind.JAR && (file.endsWith(".class") || file.endsWith(".java"))) {
      unread(file, "it is not a JAR", "compile it with javac and pack it with jar", reader);
    }
  }

  /**
   * @param mentioned the folded names of folders that load under other conditions
   */
  static void checkFolders(
      Installed mod, List<Chosen> chosen, Set<String> mentioned, ModReader reader) {
    Folder root = mod.root();
    if (root.find(Layout.ABOUT_XML) instanceof Entry.File file) {
      unread(file, "it is not in About/", "move it to About/About.xml", reader);
    }
    if (root.find(Layout.ABOUT) instanceof Folder about
        && about.find(Layout.LOAD_FOLDERS) instanceof Entry.File file) {
      unread(file, "it is not in the mod's root", "move it up one folder", reader);
    }
    Set<Folder> loading = new HashSet<>(Lists.transform(chosen, Chosen::folder));
    if (!loading.contains(root) && !reader.isRimWorld()) {
      for (String name : Layout.FOLDERS.values()) {
        if (root.find(name) instanceof Folder folder && !mentioned.contains(FileNames.fold(name))) {
          unread(folder, "LoadFolders.xml does not list the mod's root", "add <li>/</li>", reader);
        }
      }
    }
    // A JAR's other folders are its packages.
    if (mod.place().jar() == null) {
      loading.add(root);
      for (Folder folder : loading) {
        for (Entry entry : folder.entries(reader.dialect())) {
          if (entry instanceof Folder unknown
              && !Layout.isKnownFolder(entry)
              && !mentioned.contains(FileNames.fold(entry.name()))
              && !Layout.isProjectFile(entry)
              && !entry.isNamed("docs")) {
            if (root.isNamed("mods") && Layout.isMod(unknown)) {
              reportHidden(unknown, root, reader);
            } else {
              checkUnknown(unknown, reader);
            }
          }
        }
      }
    }
  }

  /** This is what unpacking a mod straight into the mods folder does to the other mods. */
  private static void reportHidden(Folder mod, Folder root, ModReader reader) {
    String message =
        root.name()
            + "/ holds the folders of a mod, so it counts as one mod, and "
            + mod.name()
            + " in it is not loaded";
    reader
        .out()
        .add(
            ModFault.NESTED_MOD
                .in(reader.dialect(), mod.origin(reader.mod()), message)
                .withHelp("move About/, Defs/ and the like into a folder of their own"));
  }

  /** Real RimWorld mods keep many spare folders, so there only a misspelt name is shown. */
  private static void checkUnknown(Folder folder, ModReader reader) {
    Optional<String> meant =
        Suggestions.closest(folder.name(), Layout.FOLDERS.values())
            .or(() -> Optional.of("Patches").filter(name -> folder.isNamed("Patch")));
    if ((meant.isPresent() || !reader.isRimWorld()) && holdsContent(folder, reader)) {
      String help =
          meant
              .map(name -> "rename it to " + name)
              .orElse("move defs into Defs/, patches into Patches/ and JARs into Jars/");
      unread(folder, "only folders such as Defs/ and Patches/ are", help, reader);
    }
  }

  private static boolean holdsContent(Folder top, ModReader reader) {
    Deque<Folder> queue = new ArrayDeque<>(List.of(top));
    int files = 0;
    for (int folders = 0; folders < FOLDERS_SEARCHED && !queue.isEmpty(); folders++) {
      for (Entry entry : queue.remove().entries(reader.dialect())) {
        if (entry instanceof Folder folder) {
          queue.add(folder);
        } else if (entry.endsWith(".jar")
            && Stream.of("Jar", "Lib", "Assemblies").anyMatch(top::isNamed)) {
          return true;
        } else if (entry instanceof Entry.File file
            && file.endsWith(".xml")
            && files++ < FILES_SEARCHED
            && isContent(ModReader.silent(reader.dialect()).xml(file))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isContent(@Nullable Element root) {
    return root != null
        && (root.name().endsWith("Def")
            || List.of("Defs", "Patch", "Scenario", "LanguageData").contains(root.name()));
  }

  private static void unread(Entry entry, String why, String help, ModReader reader) {
    String message = entry.name() + (entry instanceof Folder ? "/" : "") + " is not read: " + why;
    reader
        .out()
        .add(ModFault.UNREAD_FILE.warning(entry.origin(reader.mod()), message).withHelp(help));
  }
}
