package dev.defsmith.core.mod;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Bounds that must all hold, such as {@code >=1.2 <2}, {@code 1.2~1.9} or {@code 1.4}. */
record VersionRange(List<Bound> bounds) {
  static final VersionRange ANY = new VersionRange(List.of());
  static final String HELP = "write it like 1.4 (any 1.4.x), >=1.4, 1.4~1.9 or >=1.4 &lt;2";

  private static final String NUMBER = "[vV]?(" + Version.NUMBERS + ")(?:\\.[xX*])?";
  private static final Pattern TERM =
      Pattern.compile(
          "\\G(?:" + NUMBER + "\\s*+~\\s*+|(>=|<=|>|<|=)\\s*+)?" + NUMBER + "(?:[\\s,]++|\\z)");

  /** Which side of its version a bound allows. */
  enum Side {
    SAME("=", "%s"),
    FROM(">=", "%s or newer"),
    UP_TO("<=", "%s or older"),
    AFTER(">", "newer than %s"),
    BEFORE("<", "older than %s");

    private final String sign;
    private final String words;

    Side(String sign, String words) {
      this.sign = sign;
      this.words = words;
    }
  }

  record Bound(Side side, Version version) {
    boolean isAbove(Version actual) {
      int order = actual.compareToBound(version);
      return side == Side.AFTER
          ? order <= 0
          : order < 0 && (side == Side.FROM || side == Side.SAME);
    }

    boolean isBelow(Version actual) {
      int order = actual.compareToBound(version);
      return side == Side.BEFORE
          ? order >= 0
          : order > 0 && (side == Side.UP_TO || side == Side.SAME);
    }
  }

  /** Empty if the text is no range, or one that no version can be in. */
  static Optional<VersionRange> parse(String text) {
    String rest = text.strip();
    if (rest.equals("*")) {
      return Optional.of(ANY);
    }
    List<Bound> bounds = new ArrayList<>();
    Matcher term = TERM.matcher(rest);
    int end = 0;
    while (bounds.size() < 8 && term.find()) {
      if (term.group(1) != null) {
        bounds.add(bound(">=", term.group(1)));
      }
      String sign = term.group(1) != null ? "<=" : Objects.toString(term.group(2), "=");
      bounds.add(bound(sign, term.group(3)));
      end = term.end();
    }
    VersionRange range = new VersionRange(List.copyOf(bounds));
    return end > 0 && end == rest.length() && !range.contradictsItself()
        ? Optional.of(range)
        : Optional.empty();
  }

  private static Bound bound(String sign, String version) {
    Side side = Side.SAME;
    for (Side candidate : Side.values()) {
      side = candidate.sign.equals(sign) ? candidate : side;
    }
    return new Bound(side, Version.parse(version).orElseThrow());
  }

  /** Whether the least version that some bound allows is too new for another, as in "1.4, 1.5". */
  private boolean contradictsItself() {
    return bounds.stream()
        .filter(low -> low.side() != Side.UP_TO && low.side() != Side.BEFORE)
        .anyMatch(low -> bounds.stream().anyMatch(high -> high.isBelow(low.version())));
  }

  boolean contains(Version version) {
    return bounds.stream().noneMatch(bound -> bound.isAbove(version) || bound.isBelow(version));
  }

  /** Whether a version is too old for this range. */
  boolean isAbove(Version version) {
    return bounds.stream().anyMatch(bound -> bound.isAbove(version));
  }

  /** In words, such as "1.2 or newer but older than 2". */
  @Override
  public String toString() {
    return bounds.stream()
        .map(bound -> bound.side().words.replace("%s", bound.version().text()))
        .collect(Collectors.joining(" but "));
  }
}
