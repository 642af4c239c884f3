package dev.defsmith.patches.check;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A patch that has passed every check.
 *
 * @param original for a wrap, the method of its last parameter that runs the original
 * @param sites one, unless it wraps several calls
 * @param before the ids of the mods whose patches go inside it
 * @param after the ids of the mods whose patches go outside it
 */
public record Patch(
    PatchKind kind,
    Place place,
    Method method,
    @Nullable Method original,
    List<Site> sites,
    int priority,
    List<String> before,
    List<String> after) {

  public String mod() {
    return place.mod();
  }

  /** Such as {@code @Wrap alchemy.Patches.stronger}. */
  @Override
  public String toString() {
    return kind + " " + place.name();
  }
}
