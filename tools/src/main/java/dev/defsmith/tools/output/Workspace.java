package dev.defsmith.tools.output;

import java.io.File;
import java.nio.file.Path;

/** Paths as code hosts want them: from the working folder, which is the root of the checkout. */
final class Workspace {
  private final String prefix =
      Path.of("").toAbsolutePath().toString().replace(File.separatorChar, '/') + "/";

  String relative(String file) {
    String path = file.startsWith(prefix) ? file.substring(prefix.length()) : file;
    return path.startsWith("./") ? path.substring(2) : path;
  }
}
