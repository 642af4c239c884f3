package dev.defsmith.core.assist;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands at the caret.
 *
 * @param pair the attribute, if the caret is in one
 * @param start where the name or word at the caret starts
 * @param end where it ends
 */
record Spot(Kind kind, Tag tag, Tag.@Nullable Pair pair, int start, int caret, int end) {
  /** The parts of a document. */
  enum Kind {
    ELEMENT_NAME,
    END_TAG_NAME,
    ATTRIBUTE_NAME,
    ATTRIBUTE_VALUE,
    CONTENT,
    /** A comment, or a place in a tag where nothing can be typed. */
    NOTHING
  }

  private static final CharMatcher WORD = CharMatcher.anyOf(" \t\r\n<>\"',").negate();

  static Spot at(Markup markup, int caret) {
    String text = markup.text;
    List<Markup.Mark> marks = markup.marks;
    int found = Collections.binarySearch(Lists.transform(marks, Markup.Mark::start), caret);
    int index = (found >= 0 ? found : -found - 1) - 1;
    if (index < 0) {
      return word(Kind.CONTENT, markup.document, null, text, caret, WORD);
    }
    Markup.Mark mark = marks.get(index);
    if (caret > mark.end() || (caret == mark.end() && text.charAt(caret - 1) == '>')) {
      return word(Kind.CONTENT, mark.open(), null, text, caret, WORD);
    } else if (mark.kind() == Markup.Kind.START_TAG) {
      return inStartTag(mark.tag(), text, caret);
    }
    int name = mark.start() + 2;
    return mark.kind() == Markup.Kind.END_TAG && caret >= name
        ? new Spot(Kind.END_TAG_NAME, mark.tag(), null, name, caret, Markup.nameEnd(text, name))
        : new Spot(Kind.NOTHING, mark.tag(), null, caret, caret, caret);
  }

  private static Spot inStartTag(Tag tag, String text, int caret) {
    if (caret <= tag.nameEnd()) {
      return new Spot(Kind.ELEMENT_NAME, tag, null, tag.start + 1, caret, tag.nameEnd());
    }
    for (Tag.Pair pair : tag.pairs) {
      if (pair.start() <= caret && caret <= pair.nameEnd()) {
        return new Spot(Kind.ATTRIBUTE_NAME, tag, pair, pair.start(), caret, pair.nameEnd());
      } else if (pair.valueStart() <= caret && caret <= pair.valueEnd()) {
        return word(Kind.ATTRIBUTE_VALUE, tag, pair, text, caret, WORD);
      }
    }
    return new Spot(
        text.charAt(caret - 1) <= ' ' ? Kind.ATTRIBUTE_NAME : Kind.NOTHING,
        tag,
        null,
        caret,
        caret,
        caret);
  }

  private static Spot word(
      Kind kind, Tag tag, Tag.@Nullable Pair pair, String text, int caret, CharMatcher letters) {
    int start = caret;
    while (start > 0 && letters.matches(text.charAt(start - 1))) {
      start--;
    }
    int end = caret;
    while (end < text.length() && letters.matches(text.charAt(end))) {
      end++;
    }
    return new Spot(kind, tag, pair, start, caret, end);
  }

  /** The same place, with a word that is made of other characters. */
  Spot withWordOf(CharMatcher letters, String text) {
    return word(kind, tag, pair, text, caret, letters);
  }

  boolean isValue() {
    return kind == Kind.ATTRIBUTE_VALUE || kind == Kind.CONTENT;
  }

  boolean isTagName() {
    return kind == Kind.ELEMENT_NAME || kind == Kind.END_TAG_NAME;
  }

  /** The name of the attribute at the caret, as the loader reads it; or empty. */
  String attribute() {
    return pair == null ? "" : pair.meaning();
  }
}
