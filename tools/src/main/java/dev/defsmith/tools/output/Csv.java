package dev.defsmith.tools.output;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes rows that a spreadsheet reads as numbers and text, and never as formulas. */
final class Csv {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  /**
   * Where a formula could begin. In many locales a spreadsheet splits at semicolons and ignores our
   * quotes, so a cell can also begin after one, or after a tab or a line break.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?:^|(?<=[;\\t\\n]))(?=[\\p{Z}\\p{Cf}\"]*+[=+@\\-＝＋＠－])");

  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(";\t\n");

  private Csv() {}

  static void print(List<String> cells, Channel out) {
    out.raw(cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n")));
  }

  private static String cell(String text) {
    if (NUMBER.matcher(text).matches()) {
      return text;
    }
    String safe = Channel.escape(text, "\n\t");
    Matcher formula = FORMULA.matcher(safe);
    boolean needsSearch = formula.lookingAt() || SEPARATOR.matchesAnyOf(safe);
    return StringEscapeUtils.escapeCsv(needsSearch ? formula.replaceAll("'") : safe);
  }
}
