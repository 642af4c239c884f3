package dev.defsmith.tools.output;

import dev.defsmith.core.assist.Span;

/**
 * A line of source as it is shown, and where the carets go under it.
 *
 * @param indent the terminal cells before the first caret
 */
record Excerpt(String text, int indent, int carets) {
  /** How much of a long line is shown on each side of the fault. */
  private static final int CONTEXT = 100;

  /**
   * @param column counted from 1
   */
  static Excerpt of(String line, int column) {
    int start = Math.min(Math.max(column - 1, 0), line.length());
    int from = Math.max(0, start - CONTEXT);
    int to = Math.min(line.length(), start + CONTEXT);
    int end = from + Span.end(line.substring(from, to), start - from);
    String before = (from > 0 ? "..." : "") + shown(line.substring(from, start));
    String marked = shown(line.substring(start, end));
    String after = shown(line.substring(end, to)) + (to < line.length() ? "..." : "");
    return new Excerpt(
        (before + marked + after).stripTrailing(), cells(before), Math.max(1, cells(marked)));
  }

  private static String shown(String text) {
    return Channel.harmless(text.replace("\t", "    "));
  }

  private static int cells(String text) {
    int cells = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      cells += Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1;
    }
    return cells;
  }

  /** East Asian scripts, full-width forms and emoji. */
  private static boolean isWide(int c) {
    return (c >= 0x2e80 && c <= 0xa4cf)
        || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xff01 && c <= 0xff60)
        || (c >= 0x1f300 && c <= 0x3fffd);
  }
}
