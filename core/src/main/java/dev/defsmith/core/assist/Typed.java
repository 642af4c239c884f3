package dev.defsmith.core.assist;

/** The start of a word, and how well names match it. It is asked about every def of a load. */
final class Typed {
  /** The ways to match, best first. */
  enum Match {
    START,
    PART,
    /** The name has the letters in order, with others between them. */
    LETTERS,
    NONE
  }

  private final String text;
  private final boolean hasDot;
  private final char[] lower;
  private final char[] upper;

  Typed(String text) {
    this.text = text;
    hasDot = text.contains(".");
    lower = text.toCharArray();
    upper = text.toCharArray();
    for (int i = 0; i < lower.length; i++) {
      lower[i] = Character.toLowerCase(lower[i]);
      upper[i] = Character.toUpperCase(upper[i]);
    }
  }

  /** How a name matches, in any letter case. */
  Match match(String name) {
    int matched = 0;
    int at = 0;
    for (; matched < lower.length && name.length() - at >= lower.length - matched; at++) {
      char c = name.charAt(at);
      matched += c == lower[matched] || c == upper[matched] ? 1 : 0;
    }
    if (matched < lower.length) {
      return Match.NONE;
    } else if (at == matched) {
      return Match.START;
    }
    for (int i = at - matched; i + matched <= name.length(); i++) {
      if (name.regionMatches(true, i, text, 0, matched)) {
        return Match.PART;
      }
    }
    return Match.LETTERS;
  }

  /** How a short name matches. A dot asks for a full one. */
  Match matchShort(String name) {
    return hasDot ? Match.NONE : match(name);
  }

  /** Whether {@link #matchFull} could find a name of this mod. */
  boolean mayMatchFull(String mod) {
    return hasDot || matchFull(mod) != Match.NONE;
  }

  /** How a full name matches. Without a dot, the text must be the start of its mod. */
  Match matchFull(String name) {
    if (hasDot) {
      return match(name);
    }
    return name.regionMatches(true, 0, text, 0, text.length()) ? Match.START : Match.NONE;
  }
}
