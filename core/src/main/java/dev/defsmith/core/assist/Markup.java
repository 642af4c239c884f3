package dev.defsmith.core.assist;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.defsmith.core.xml.XmlReader;
import java.util.ArrayList;
import java.util.List;

/**
 * The tags of a text that a parser would refuse. A tag that lacks its {@code >} ends at the next
 * {@code <} and holds nothing, and an end tag also closes whatever is still open inside it.
 *
 * <p>Of a long text it holds only a stretch, and the items before it that have a {@code Name}.
 */
final class Markup {
  /** What a {@code <} starts. */
  enum Kind {
    START_TAG,
    END_TAG,
    COMMENT
  }

  /**
   * One piece of markup.
   *
   * @param tag the element that it starts or ends, or else the one that it stands in
   * @param open the element that the text after it belongs to
   */
  record Mark(Kind kind, int start, int end, Tag tag, Tag open) {}

  /**
   * A place directly in the root list, from which a text that is the same up to there can be read.
   *
   * @param parents the items before it that have a {@code Name}
   */
  record Bookmark(int offset, List<Tag> parents) {
    static final Bookmark START = new Bookmark(0, List.of());
  }

  private static final CharMatcher NAME =
      CharMatcher.anyOf(" \t\r\n<>/=\"'").negate().precomputed();

  final Tag document = new Tag(null, "", 0);
  final List<Mark> marks = new ArrayList<>();

  final String text;

  private Tag open = document;
  private int at;

  private final List<Tag> parents = new ArrayList<>();
  private int passed;

  /** Reads at least from one offset, or from the bookmark if that comes later, to another. */
  Markup(String text, int from, int to, Bookmark bookmark) {
    this.text = text;
    int start = text.indexOf('<');
    for (; start >= 0 && start <= to; start = text.indexOf('<', at)) {
      if (open.isList() && document.children.size() == 1) {
        if (start <= bookmark.offset) {
          parents.addAll(bookmark.parents);
          start = passed = bookmark.offset;
        } else if (start < from) {
          forgetUpTo(start);
        }
      }
      at = start + 1;
      if (text.startsWith("![CDATA[", at)) {
        skipPast("]]>");
      } else if (text.startsWith("!", at) || text.startsWith("?", at)) {
        skipPast(text.startsWith("!--", at) ? "-->" : ">");
        marks.add(new Mark(Kind.COMMENT, start, at, open, open));
      } else if (skip('/')) {
        endTag(start);
      } else {
        startTag(start);
      }
    }
    closeDownTo(document, start < 0 ? text.length() : start);
  }

  Bookmark bookmark() {
    return new Bookmark(passed, parents);
  }

  /** The defs that it holds, which the load knows little of while the file is malformed. */
  List<Tag> defs() {
    List<Tag> defs = new ArrayList<>(parents);
    for (Tag root : document.children) {
      defs.addAll(
          root.name.equals("Defs") ? root.children : root.isList() ? List.of() : List.of(root));
    }
    return defs;
  }

  private void forgetUpTo(int offset) {
    for (Tag item : open.children) {
      if (open.name.equals("Defs") && item.has("Name")) {
        parents.add(item);
      }
    }
    open.children.clear();
    // The last mark says what the text after it belongs to.
    marks.subList(0, marks.size() - 1).clear();
    passed = offset;
  }

  /** The offset at which the name that starts at an offset ends. */
  static int nameEnd(String text, int start) {
    int end = start;
    while (end < text.length() && NAME.matches(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private void startTag(int start) {
    Tag tag = new Tag(open, name(), start);
    open.children.add(tag);
    while (at < text.length() && text.charAt(at) != '<' && !tag.isFinished) {
      if (NAME.matches(text.charAt(at))) {
        tag.pairs.add(pair());
      } else {
        tag.isFinished = text.charAt(at++) == '>';
      }
    }
    tag.contentStart = at;
    tag.contentEnd = at;
    if (tag.isFinished
        && text.charAt(at - 2) != '/'
        && !tag.name.isEmpty()
        && tag.depth <= XmlReader.MAX_DEPTH) {
      open = tag;
    }
    marks.add(new Mark(Kind.START_TAG, start, at, tag, open));
  }

  private Tag.Pair pair() {
    int start = at;
    String name = name();
    skipBlanks();
    if (skip('=')) {
      skipBlanks();
      if (skip('"') || skip('\'')) {
        int valueStart = at;
        char quote = text.charAt(at - 1);
        skipUntil(quote, '<', '<');
        if (skip(quote)) {
          return new Tag.Pair(name, start, valueStart, at - 1);
        }
        at = valueStart;
        skipUntil('<', '>', '\n');
        return new Tag.Pair(name, start, valueStart, at);
      }
    }
    return new Tag.Pair(name, start, -1, -1);
  }

  private void endTag(int start) {
    String name = name();
    Tag ended = open;
    while (ended.parent != null && !ended.name.equals(name)) {
      ended = ended.parent;
    }
    skip('>');
    Tag innermost = open;
    if (ended.parent != null) {
      ended.isClosed = true;
      closeDownTo(ended.parent, start);
    }
    marks.add(new Mark(Kind.END_TAG, start, at, ended.parent != null ? ended : innermost, open));
  }

  private void closeDownTo(Tag outer, int offset) {
    for (; open != outer; open = requireNonNull(open.parent)) {
      open.contentEnd = offset;
    }
  }

  private String name() {
    int start = at;
    at = nameEnd(text, start);
    return text.substring(start, at);
  }

  private boolean skip(char expected) {
    boolean isThere = at < text.length() && text.charAt(at) == expected;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private void skipBlanks() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
  }

  private void skipUntil(char a, char b, char c) {
    while (at < text.length()
        && text.charAt(at) != a
        && text.charAt(at) != b
        && text.charAt(at) != c) {
      at++;
    }
  }

  private void skipPast(String end) {
    int found = text.indexOf(end, at);
    at = found < 0 ? text.length() : found + end.length();
  }
}
