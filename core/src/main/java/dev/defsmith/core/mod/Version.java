package dev.defsmith.core.mod;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers with dots between them. What follows them, such as {@code -beta}, is not compared. */
record Version(String text, List<Long> parts) implements Comparable<Version> {
  static final String NUMBERS = "\\d{1,18}(?:\\.\\d{1,18}){0,9}";
  private static final Pattern LABELLED =
      Pattern.compile("[vV]?(" + NUMBERS + ")(?:(?:[-+_ \\p{L}]|\\.\\p{L}).*)?");
  private static final Pattern FOLDER = Pattern.compile("\\d{1,9}(?:\\.\\d{1,9}){1,3}");

  static Optional<Version> parse(String text) {
    Matcher matcher = LABELLED.matcher(text.strip());
    if (!matcher.matches()) {
      return Optional.empty();
    }
    List<Long> parts = Stream.of(matcher.group(1).split("\\.", -1)).map(Long::valueOf).toList();
    return Optional.of(new Version(text.strip(), parts));
  }

  /** The version that a folder is named for: two to four numbers and nothing else. */
  static Optional<Version> ofFolder(String name) {
    return FOLDER.matcher(name).matches() ? parse(name) : Optional.empty();
  }

  /** Missing parts count as 0. */
  @Override
  public int compareTo(Version other) {
    return compare(other, Math.max(parts.size(), other.parts.size()));
  }

  /** Compares only as far as a bound goes, so that 1.4.2 is neither before nor after 1.4. */
  int compareToBound(Version bound) {
    return compare(bound, bound.parts.size());
  }

  private int compare(Version other, int length) {
    for (int i = 0; i < length; i++) {
      int order = Long.compare(part(i), other.part(i));
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private long part(int index) {
    return index < parts.size() ? parts.get(index) : 0;
  }

  @Override
  public String toString() {
    return text;
  }
}
