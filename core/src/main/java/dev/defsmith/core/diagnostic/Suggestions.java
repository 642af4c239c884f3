package dev.defsmith.core.diagnostic;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that an author probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /**
   * The candidate nearest to a mistyped name, if one is near enough. Letter case is free, and ties
   * go by the alphabet. The cost is linear in the candidates.
   */
  public static Optional<String> closest(String typed, Iterable<String> candidates) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    int limit = Math.min(3, Math.max(1, typed.length() / 3));
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(limit);
    long letters = letters(typed);
    String best = null;
    int bestDistance = limit + 1;
    for (String candidate : candidates) {
      // One edit changes the length by at most one and the set of letters by at most two.
      if (Math.abs(candidate.length() - typed.length()) > limit
          || Long.bitCount(letters ^ letters(candidate)) > 2 * limit
          || candidate.equals(typed)) {
        continue;
      }
      int edits = distance.apply(wanted, candidate.toLowerCase(Locale.ROOT));
      boolean winsTie = best != null && edits == bestDistance && candidate.compareTo(best) < 0;
      if (edits >= 0 && (edits < bestDistance || winsTie)) {
        best = candidate;
        bestDistance = edits;
      }
    }
    return Optional.ofNullable(best);
  }

  private static long letters(String text) {
    long set = 0;
    for (int i = 0; i < text.length(); i++) {
      set |= 1L << Character.toLowerCase(text.charAt(i));
    }
    return set;
  }
}
