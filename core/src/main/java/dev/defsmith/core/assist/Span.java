package dev.defsmith.core.assist;

import dev.defsmith.core.diagnostic.Origin;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stretch of one line of a file. */
public record Span(Origin start, int length) {
  /** How far a name may stand below the start of the node that holds it. */
  private static final int LINES_SEARCHED = 100;

  private static final String DELIMITERS = "<>\"'= \t";

  /** The tag, name or word that starts at a place. */
  public static Span at(Origin start) {
    String line = start.source().line(start.line());
    int from = Math.min(Math.max(0, start.column() - 1), line.length());
    return new Span(start, end(line, from) - from);
  }

  /** Where the tag, name or word that starts at an index of a line ends. */
  public static int end(String line, int start) {
    int end = Math.min(start + 1, line.length());
    while (end < line.length() && DELIMITERS.indexOf(line.charAt(end)) < 0) {
      end++;
    }
    return line.startsWith("<", start) && line.startsWith(">", end) ? end + 1 : end;
  }

  /** Finds a word in any letter case, but not inside another. */
  static Pattern wholeWord(String word) {
    return Pattern.compile(
        "(?iu)(?<![\\p{L}\\p{M}\\p{N}_])" + Pattern.quote(word) + "(?![\\p{L}\\p{M}\\p{N}_])");
  }

  /** The first whole word of that text, in any letter case, from a place on; or else that place. */
  static Span of(String word, Origin from) {
    Pattern whole = wholeWord(word);
    for (int line = from.line(); line < from.line() + LINES_SEARCHED; line++) {
      String text = from.source().line(line);
      Matcher found = whole.matcher(text);
      if (found.find(
          line == from.line() ? Math.max(0, Math.min(from.column() - 1, text.length())) : 0)) {
        return new Span(new Origin(from.source(), line, found.start() + 1), word.length());
      }
    }
    return at(from);
  }
}
