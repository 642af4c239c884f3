package dev.defsmith.tools;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells the Windows launcher, which cannot compare times, whether a checkout needs a build. It
 * avoids lambdas, as it runs before every command.
 */
public final class UpToDate {
  private UpToDate() {}

  /** Exits with 0 if all that the launcher builds in the given checkout is up to date. */
  public static void main(String[] args) {
    System.exit(isUpToDate(new File(args[0])) ? 0 : 1);
  }

  static boolean isUpToDate(File root) {
    List<File> sources = new ArrayList<>(List.of(new File(root, "pom.xml")));
    for (String module : List.of("schemas", "patches", "core", "defs", "tools", "examples")) {
      sources.add(new File(root, module + "/pom.xml"));
      sources.add(new File(root, module + "/src/main"));
    }
    for (File mod : children(new File(root, "examples/mods"))) {
      File source = new File(mod, "Source");
      if (source.exists() && children(new File(mod, "Jars")).isEmpty()) {
        return false;
      }
      sources.add(source);
    }
    return !anyNewer(sources, new File(root, "tools/target/defsmith.jar").lastModified());
  }

  /** Folders count too, as deleting a file changes only its folder. */
  private static boolean anyNewer(List<File> files, long time) {
    for (File file : files) {
      if (file.lastModified() > time || anyNewer(children(file), time)) {
        return true;
      }
    }
    return false;
  }

  private static List<File> children(File file) {
    File[] children = file.listFiles();
    return children == null ? List.of() : List.of(children);
  }
}
