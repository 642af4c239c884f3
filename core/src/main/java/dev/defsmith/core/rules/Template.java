package dev.defsmith.core.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.defsmith.core.xpath.Evaluator;
import dev.defsmith.core.xpath.Match;
import dev.defsmith.core.xpath.XPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A rule's message, in which an expression in braces stands for its value. */
final class Template {
  private static final Pattern PIECE =
      Pattern.compile("\\{\\{|}}|\\{((?:[^{}'\"]++|'[^']*+'|\"[^\"]*+\")*+)}|[{}]");
  private static final int MAX_ITEMS = 10;
  private static final int MAX_LENGTH = 200;

  private final Evaluator evaluator;
  private final List<Function<Match, String>> pieces = new ArrayList<>();

  /**
   * @throws XPathException if an expression is faulty or a brace has no partner
   */
  Template(String written, Evaluator evaluator) {
    this.evaluator = evaluator;
    String text = CharMatcher.whitespace().trimAndCollapseFrom(written, ' ');
    Matcher piece = PIECE.matcher(text);
    int end = 0;
    for (; piece.find(); end = piece.end()) {
      addText(text.substring(end, piece.start()));
      if (piece.group(1) != null) {
        Evaluator.Formula formula = evaluator.compile(piece.group(1));
        pieces.add(match -> show(formula, match));
      } else if (piece.group().length() == 2) {
        addText(piece.group().substring(1));
      } else {
        throw new XPathException(
            "a " + piece.group() + " has no partner", "write {{ or }} for a plain brace");
      }
    }
    addText(text.substring(end));
  }

  private void addText(String text) {
    pieces.add(match -> text);
  }

  private String show(Evaluator.Formula formula, Match from) {
    List<Match> items = evaluator.select(formula, from);
    String text =
        items.stream().limit(MAX_ITEMS).map(Match::text).collect(Collectors.joining(", "));
    return Ascii.truncate(items.size() > MAX_ITEMS ? text + ", ..." : text, MAX_LENGTH, "...");
  }

  String fill(Match match) {
    return pieces.stream().map(piece -> piece.apply(match)).collect(Collectors.joining());
  }
}
