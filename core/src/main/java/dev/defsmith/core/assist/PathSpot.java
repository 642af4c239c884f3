package dev.defsmith.core.assist;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Where the caret is in a patch's path, which may be half typed.
 *
 * @param context the path to the nodes whose children, attributes or values fit at the caret
 * @param isInLiteral whether the caret is between quotes
 * @param upToStep the path up to the end of the caret's step, with its predicates
 * @param isLastStep whether nothing follows that step
 */
record PathSpot(String context, boolean isInLiteral, String upToStep, boolean isLastStep) {
  static final CharMatcher NAME =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf("_-.@"));

  /**
   * @param before the path's text before the caret
   */
  static PathSpot of(String before, String after) {
    // The start of the path that each open predicate filters, and of that predicate.
    Deque<int[]> open = new ArrayDeque<>();
    String text = before + after;
    int start = 0;
    String operand = "";
    char quote = 0;
    for (int i = 0; i < before.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (c == '[') {
        open.push(new int[] {start, i});
        start = i + 1;
      } else if (c == ']' && !open.isEmpty()) {
        start = open.pop()[0];
      } else if (isQuote(c) || (open.isEmpty() ? c == '|' : separates(text, i))) {
        operand = start < i && !isQuote(text.charAt(i - 1)) ? text.substring(start, i) : operand;
        quote = isQuote(c) ? c : 0;
        start = i + 1;
      }
    }
    List<String> steps = new ArrayList<>();
    open.descendingIterator()
        .forEachRemaining(outer -> steps.add(text.substring(outer[0], outer[1])));
    String own = quote != 0 ? operand : NAME.trimTrailingFrom(before.substring(start)).strip();
    if (!own.isEmpty()) {
      steps.add(
          own.endsWith("/") && !own.endsWith("//")
              ? own.substring(0, own.length() - 1)
              : own.endsWith("//") ? own + "*" : own);
    }
    int branch = open.isEmpty() ? start : open.getLast()[0];
    int end = endOfStep(text, before.length(), open.size(), quote);
    return new PathSpot(
        String.join("/", steps).strip(),
        quote != 0,
        text.substring(branch, end),
        end == text.length());
  }

  private static int endOfStep(String text, int from, int depth, char quote) {
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0 || isQuote(c)) {
        quote = quote == 0 ? c : c == quote ? 0 : quote;
      } else if (depth == 0 && (c == '/' || c == '|')) {
        return i;
      } else {
        depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      }
    }
    return text.length();
  }

  /** Whether a character of a predicate ends an operand. */
  private static boolean separates(String text, int at) {
    char c = text.charAt(at);
    boolean isOfTextStep = text.startsWith("text()", at - 4) || text.startsWith("text()", at - 5);
    return !NAME.matches(c) && c != '/' && c != '*' && !isOfTextStep;
  }

  private static boolean isQuote(char c) {
    return c == '"' || c == '\'';
  }

  /** The spot in the path, if the caret is in the text of an {@code <xpath>}. */
  static Optional<PathSpot> at(Scope scope, Spot spot) {
    Tag tag = spot.tag();
    if (spot.kind() != Spot.Kind.CONTENT
        || !tag.name.equals("xpath")
        || !(scope.slot(tag) instanceof OperationSlot.PathSlot)) {
      return Optional.empty();
    }
    String after = tag.children.isEmpty() ? scope.text(spot.caret(), tag.contentEnd) : "";
    return Optional.of(of(scope.text(tag.contentStart, spot.caret()), after.stripTrailing()));
  }
}
