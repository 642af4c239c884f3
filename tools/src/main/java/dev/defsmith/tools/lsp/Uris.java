package dev.defsmith.tools.lsp;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** Converts between the editor's URIs and paths. */
final class Uris {
  private Uris() {}

  /** The path of a {@code file:} URI. */
  static Optional<Path> path(String uri) {
    try {
      // Some editors leave blanks and letters outside ASCII as they are.
      URI parsed =
          URI.create(
              URI.create(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"))
                  .toASCIIString());
      return "file".equalsIgnoreCase(parsed.getScheme())
          ? Optional.of(Path.of(parsed).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A path without its links; or, if it does not exist, just absolute. */
  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
