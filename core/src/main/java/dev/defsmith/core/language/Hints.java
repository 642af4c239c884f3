package dev.defsmith.core.language;

import java.util.function.Supplier;

/** Bounds the searches for suggestions, so that a language full of stale keys stays linear. */
final class Hints {
  static final String OR_REMOVE =
      "remove it; or, if it is for a mod that may be absent, add MayRequire with that mod's id";

  private long namesLeft = 10_000_000;

  /** The result of a search through so many names, or the general advice if it finds nothing. */
  String search(int names, Supplier<String> search) {
    String found = namesLeft > 0 ? search.get() : "";
    namesLeft -= Math.max(1000, names);
    return found.isEmpty() ? OR_REMOVE : found;
  }
}
