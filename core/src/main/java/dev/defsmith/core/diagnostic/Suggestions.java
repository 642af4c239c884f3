package dev.defsmith.core.diagnostic;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that an author probably meant. */
public final class Suggestions {
  /**
   * How many of a stage's faults get a search through all names, so that their cost stays linear.
   */
  public static final int MAX_SEARCHES = 200;

  private static final int MAX_LENGTH = 200;
  private static final int BUCKETS = 64;

  private Suggestions() {}

  /** The help that names the {@link #closest} candidate, if there is one. */
  public static Optional<String> didYouMean(String typed, Iterable<String> candidates) {
    return closest(typed, candidates).map(near -> "did you mean " + near + "?");
  }

  /**
   * The candidate nearest to a mistyped name, if one is near enough. Letter case is free, and ties
   * go by the alphabet. The cost is linear in the candidates.
   */
  public static Optional<String> closest(String typed, Iterable<String> candidates) {
    if (typed.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String wanted = typed.toLowerCase(Locale.ROOT);
    int limit = Math.min(3, Math.max(1, typed.length() / 3));
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(limit);
    int[] letters = new int[BUCKETS];
    for (int i = 0; i < typed.length(); i++) {
      letters[bucket(typed.charAt(i))]++;
    }
    String best = null;
    int bestDistance = limit + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - typed.length()) > limit || candidate.equals(typed)) {
        continue;
      }
      int least = unmatched(letters, candidate) + Math.max(0, typed.length() - candidate.length());
      int allowed =
          best != null && least == bestDistance && candidate.compareTo(best) < 0
              ? least
              : bestDistance - 1;
      if (least > allowed) {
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

  /** How many characters of a text are not among the counted ones. Each of them takes an edit. */
  private static int unmatched(int[] letters, String text) {
    int unmatched = 0;
    for (int i = 0; i < text.length(); i++) {
      unmatched += --letters[bucket(text.charAt(i))] < 0 ? 1 : 0;
    }
    for (int i = 0; i < text.length(); i++) {
      letters[bucket(text.charAt(i))]++;
    }
    return unmatched;
  }

  private static int bucket(char c) {
    return Character.toLowerCase(c) % BUCKETS;
  }
}
