package dev.defsmith.core.xpath;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import java.util.regex.Pattern;

/** XPath's operations on texts, where they differ from Java's or must be charged for. */
final class Texts {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(INF|(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?)");
  private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\n");

  private Texts() {}

  static double toNumber(String text) {
    Integer whole = Ints.tryParse(text);
    if (whole != null && whole != 0) {
      return whole; // the usual case, and far quicker; -0 is no int
    }
    return NUMBER.matcher(text.trim()).matches()
        ? Double.parseDouble(text.replace("INF", "Infinity"))
        : Double.NaN;
  }

  static String normalizeSpace(String text) {
    return BLANK.trimAndCollapseFrom(text, ' ');
  }

  static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  /** The characters from one position up to another, counted from 1. */
  static String between(String text, double start, double end) {
    double from = Math.max(start, 1);
    int length = length(text);
    double to = Math.min(end, length + 1);
    if (!(from < to)) {
      return "";
    } else if (length == text.length()) {
      return text.substring((int) from - 1, (int) to - 1);
    }
    int first = text.offsetByCodePoints(0, (int) from - 1);
    return text.substring(first, text.offsetByCodePoints(first, (int) (to - from)));
  }

  /** Each character that is in {@code from} becomes the one at its place in {@code to}, or goes. */
  static String translate(String text, String from, String to, Budget budget) {
    chargeSearch(text, from, budget);
    int[] sought = from.codePoints().toArray();
    int[] given = to.codePoints().toArray();
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int place = Ints.indexOf(sought, text.codePointAt(i));
      if (place < given.length) {
        result.appendCodePoint(place < 0 ? text.codePointAt(i) : given[place]);
      }
    }
    return result.toString();
  }

  static int indexOf(String text, String sought, Budget budget) {
    chargeSearch(text, sought, budget);
    return text.indexOf(sought);
  }

  private static void chargeSearch(String text, String sought, Budget budget) {
    budget.spend(
        Ints.saturatedCast((long) text.length() * sought.length() / Operands.PRODUCT_PER_STEP));
  }
}
