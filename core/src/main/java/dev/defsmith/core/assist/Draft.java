package dev.defsmith.core.assist;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The text of a file as it stands in an editor, well-formed or not. */
public final class Draft {

  private final String text;
  private final Supplier<int[]> lineStarts = Suppliers.memoize(this::findLineStarts);
  private final Supplier<Markup> markup;

  public Draft(String text) {
    this.text = text;
    this.markup = Suppliers.memoize(() -> new Markup(text));
  }

  public String text() {
    return text;
  }

  /** The offset of a line and column, both from 1. One past an end stands for that end. */
  public int offset(int line, int column) {
    int[] starts = lineStarts.get();
    if (line > starts.length) {
      return text.length();
    }
    int start = starts[Math.max(0, line - 1)];
    int end = start;
    while (end < text.length() && end - start < column - 1 && !isBreak(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts.get(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, from 1, in UTF-16 units. */
  public int column(int offset) {
    return offset - lineStarts.get()[line(offset) - 1] + 1;
  }

  public Draft with(Edit edit) {
    return new Draft(text.substring(0, edit.start()) + edit.text() + text.substring(edit.end()));
  }

  /** Whether the root says that this holds defs, patches or rules, and is not some other XML. */
  public boolean holdsContent() {
    return markup().document.children.stream()
        .anyMatch(root -> root.isList() || root.name.endsWith("Def"));
  }

  Markup markup() {
    return markup.get();
  }

  private int[] findLineStarts() {
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int i = 0; i < text.length(); i++) {
      if (isBreak(text.charAt(i)) && !text.startsWith("\r\n", i)) {
        starts.add(i + 1);
      }
    }
    return starts.build().toArray();
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
