package dev.defsmith.core.assist;

import com.google.common.xml.XmlEscapers;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.read.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The edits that follow a diagnostic's advice to write one name in place of another. */
public record Fix(String wrong, String right, List<Edit> edits) {
  private static final String NAME = "[\\p{L}\\p{M}\\p{N}_.-]+";

  /** The ways in which a help text names what to write. */
  private static final List<Pattern> ADVICE =
      Stream.of(
              "did you mean (?:the attribute |<|%\\.)?([^<>=?]+?)(?:>|\\(\\))?\\?",
              "^write (" + NAME + "), or add ",
              "(?:^write the full name: |\\G(?!^) or )(" + NAME + ")",
              "^patches see full ids: write @Id=\"(" + NAME + ")\"",
              "^write (true|false)$")
          .map(Pattern::compile)
          .toList();

  /** A name can be a word of an expression, a dotted name, or a whole value. */
  private static final List<Pattern> WORDS =
      Stream.of(
              NAME,
              "[\\p{L}\\p{M}\\p{N}_.]+",
              "[\\p{L}\\p{M}\\p{N}_]+",
              "(?<=[>\"'])[^<>\"'\\s][^<>\"'\\n]*(?=[<\"'])")
          .map(Pattern::compile)
          .toList();

  /** How far below a diagnostic's place the name is looked for. */
  private static final int REACH = 2000;

  /**
   * The fixes for a diagnostic of a draft. The name to replace is the one near the diagnostic's
   * place that its message mentions and that is most like the advised one.
   */
  public static List<Fix> of(Diagnostic diagnostic, Draft draft) {
    int start = draft.offset(diagnostic.origin().line(), diagnostic.origin().column());
    List<Fix> fixes = new ArrayList<>();
    for (Pattern advice : ADVICE) {
      advice
          .matcher(diagnostic.help())
          .results()
          .forEach(
              advised ->
                  of(advised.group(1), diagnostic.message(), draft, start).ifPresent(fixes::add));
    }
    return fixes;
  }

  private static Optional<Fix> of(String right, String message, Draft draft, int start) {
    String text = draft.text();
    int end = Math.min(end(draft, start), start + REACH);
    return WORDS.stream()
        .flatMap(word -> word.matcher(text).region(start, end).useTransparentBounds(true).results())
        .filter(
            word ->
                !word.group().equals(right)
                    && mentions(message, word.group())
                    && !isOtherKind(word, draft, start))
        .min(
            Comparator.comparing((MatchResult word) -> distance(word.group(), right))
                .thenComparingInt(MatchResult::start))
        .map(
            word -> {
              // An expression names the stat MaxHealth as maxHealth, and the message names the def.
              boolean isLowered = !message.contains(Ids.shortPart(word.group()));
              String typed =
                  isLowered ? Character.toLowerCase(right.charAt(0)) + right.substring(1) : right;
              return new Fix(word.group(), typed, edits(word, typed, draft));
            });
  }

  /** The end of the element, attribute or text that starts at an offset. */
  private static int end(Draft draft, int start) {
    Spot spot = Spot.at(draft.markup(), Math.min(start + 1, draft.text().length()));
    int end =
        spot.pair() != null
            ? Math.max(spot.pair().nameEnd(), spot.pair().valueEnd())
            : spot.tag().contentEnd;
    return Math.max(start, end);
  }

  /** A fault at a value is not about the name of its attribute or element, nor about a comment. */
  private static boolean isOtherKind(MatchResult word, Draft draft, int start) {
    Spot.Kind kind = Spot.at(draft.markup(), word.start() + 1).kind();
    return kind == Spot.Kind.NOTHING
        || kind == Spot.Kind.END_TAG_NAME
        || (kind == Spot.Kind.ATTRIBUTE_NAME && word.start() != start);
  }

  private static boolean mentions(String message, String word) {
    String last = Ids.shortPart(word);
    return !last.isEmpty() && Span.wholeWord(last).matcher(message).find();
  }

  /** A name that differs only in its mod is nearer than any other. */
  private static int distance(String word, String right) {
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    return Ids.shortPart(word).equals(Ids.shortPart(right))
        ? -word.length()
        : edits.apply(word.toLowerCase(Locale.ROOT), right.toLowerCase(Locale.ROOT));
  }

  private static List<Edit> edits(MatchResult word, String right, Draft draft) {
    Edit edit = new Edit(word.start(), word.end(), XmlEscapers.xmlContentEscaper().escape(right));
    Spot spot = Spot.at(draft.markup(), word.start());
    if (spot.kind() != Spot.Kind.ELEMENT_NAME
        && Spot.at(draft.markup(), word.end()).kind() != Spot.Kind.ELEMENT_NAME) {
      return List.of(edit);
    }
    Tag tag = spot.tag();
    int shift = tag.contentEnd + 1 - tag.start;
    return tag.isClosed
        ? List.of(edit, new Edit(edit.start() + shift, edit.end() + shift, edit.text()))
        : List.of(edit);
  }
}
