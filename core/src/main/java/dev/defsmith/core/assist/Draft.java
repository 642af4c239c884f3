package dev.defsmith.core.assist;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The text of a file as it stands in an editor, well-formed or not. */
public final class Draft {
  /** How far from a caret the markup is read, so that a key takes no longer in a huge file. */
  private static final int REACH = 128 * 1024;

  private final String text;
  private final int[] lineStarts;
  private final Supplier<Markup> whole;
  private volatile Markup.Bookmark bookmark;

  public Draft(String text) {
    this(text, lineStarts(text, 0, text.length()), Markup.Bookmark.START);
  }

  private Draft(String text, int[] lineStarts, Markup.Bookmark bookmark) {
    this.text = text;
    this.lineStarts = lineStarts;
    this.whole = Suppliers.memoize(() -> new Markup(text, 0, text.length(), Markup.Bookmark.START));
    this.bookmark = bookmark;
  }

  public String text() {
    return text;
  }

  /** The offset of a line and column, both from 1. One past an end stands for that end. */
  public int offset(int line, int column) {
    if (line > lineStarts.length) {
      return text.length();
    }
    int start = lineStarts[Math.max(0, line - 1)];
    int end = start;
    while (end < text.length() && end - start < column - 1 && !isBreak(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, from 1, in UTF-16 units. */
  public int column(int offset) {
    return offset - lineStarts[line(offset) - 1] + 1;
  }

  public Draft with(Edit edit) {
    String next = text.substring(0, edit.start()) + edit.text() + text.substring(edit.end());
    int[] after = Arrays.copyOfRange(lineStarts, line(edit.end()), lineStarts.length);
    for (int i = 0; i < after.length; i++) {
      after[i] += next.length() - text.length();
    }
    return new Draft(
        next,
        Ints.concat(
            Arrays.copyOf(lineStarts, line(edit.start() - 1)),
            lineStarts(next, edit.start(), edit.start() + edit.text().length()),
            after),
        bookmarkBefore(edit.start()));
  }

  /** Whether the root says that this holds defs, patches or rules, and is not some other XML. */
  public boolean holdsContent() {
    return markupAround(0).document.children.stream()
        .anyMatch(root -> root.isList() || root.name.endsWith("Def"));
  }

  /** All of the markup. */
  Markup markup() {
    return whole.get();
  }

  Markup markupAround(int offset) {
    return markupAround(offset, REACH);
  }

  Markup markupAround(int offset, int reach) {
    Markup markup = new Markup(text, offset - reach, offset + reach, bookmarkBefore(offset));
    bookmark = markup.bookmark();
    return markup;
  }

  private Markup.Bookmark bookmarkBefore(int offset) {
    Markup.Bookmark last = bookmark;
    return last.offset() < offset ? last : Markup.Bookmark.START;
  }

  /** The offsets at which a line starts, from the first that is given up to the last. */
  private static int[] lineStarts(String text, int first, int last) {
    IntStream.Builder starts = IntStream.builder();
    for (int i = first; i <= last; i++) {
      if (i == 0 || (isBreak(text.charAt(i - 1)) && !text.startsWith("\r\n", i - 1))) {
        starts.add(i);
      }
    }
    return starts.build().toArray();
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
