package dev.defsmith.schemas;

import java.util.ArrayList;
import java.util.List;

/**
 * The type of a def's field that names a file under {@code Assets/}, such as {@code
 * Walls/Stone.png}. Each load checks that an active mod has the file.
 *
 * @param path with forward slashes, however it was written
 */
public record AssetPath(String path) {
  /**
   * @throws IllegalArgumentException if the path is empty, or could lead out of that folder
   */
  @FromText
  public AssetPath {
    path = path.replace('\\', '/');
    List<String> steps = new ArrayList<>(List.of(path.split("/", -1)));
    if (path.startsWith("/") || path.contains(":") || steps.contains("..")) {
      throw new IllegalArgumentException(
          "a path starts in Assets/ and cannot leave it; write it as in Walls/Stone.png");
    }
    steps.removeIf(step -> step.isEmpty() || step.equals("."));
    if (steps.isEmpty()) {
      throw new IllegalArgumentException("name a file under Assets/, or leave this out");
    }
    path = String.join("/", steps);
  }

  @Override
  public String toString() {
    return path;
  }
}
