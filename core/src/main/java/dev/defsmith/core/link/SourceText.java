package dev.defsmith.core.link;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The text of an attribute or element, with who wrote it and where. See {@link
 * dev.defsmith.schemas.FromText}.
 */
public final class SourceText {
  private final String text;
  private final String mod;
  private final Supplier<Origin> start;

  /**
   * @param start where the first character stands; asked only when a place is needed
   */
  public SourceText(String text, String mod, Supplier<Origin> start) {
    this.text = text;
    this.mod = mod;
    this.start = start;
  }

  public String text() {
    return text;
  }

  /** The id of the mod that wrote the text. */
  public String mod() {
    return mod;
  }

  /**
   * Where a character of the text stands in its file, through line breaks, entities and CDATA. It
   * reads the file's text, so ask only to report. If the file does not spell the text out, as for a
   * default or a computed value, every offset gives the start.
   */
  public Origin origin(int offset) {
    Origin first = start.get();
    Source source = first.source();
    int line = first.line();
    int at = Math.max(0, first.column() - 1);
    int index = 0;
    while (line >= 1 && line <= source.lineCount()) {
      String typed = source.line(line);
      if (typed.startsWith("<![CDATA[", at)) {
        at += "<![CDATA[".length();
        continue;
      }
      // Blanks are skipped on both sides, since parsing trims and normalises them.
      while (index < Math.min(offset, text.length()) && text.charAt(index) <= ' ') {
        index++;
      }
      boolean arrived = index >= Math.min(offset, text.length());
      boolean wantsVisible = index < text.length() && text.charAt(index) > ' ';
      if (arrived && !wantsVisible) {
        return new Origin(source, line, at + 1);
      } else if (at >= typed.length()) {
        line++;
        at = 0;
      } else if (typed.charAt(at) <= ' ') {
        at++;
      } else if (typed.charAt(at) != '&' && typed.charAt(at) != text.charAt(index)) {
        break;
      } else if (arrived) {
        return new Origin(source, line, at + 1);
      } else {
        at += width(typed, at);
        index++;
      }
    }
    return first;
  }

  private static int width(String typed, int at) {
    int end = typed.charAt(at) == '&' ? typed.indexOf(';', at) : -1;
    return end < 0 ? 1 : end + 1 - at;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceText that && text.equals(that.text) && mod.equals(that.mod);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
