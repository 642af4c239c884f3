package dev.defsmith.tools.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Standard output or standard error. All text goes out as UTF-8, and harmless to a terminal. */
public final class Channel {
  private final OutputStream stream;
  private final boolean terminal;
  private final boolean colour;

  public Channel(OutputStream stream, boolean terminal, boolean colour) {
    this.stream = new BufferedOutputStream(stream, 1 << 16);
    this.terminal = terminal;
    this.colour = colour;
  }

  /** Prints one line from strings and {@link Style.Span}s. No text in them can start another. */
  public void line(Object... pieces) {
    StringBuilder line = new StringBuilder();
    for (Object piece : pieces) {
      if (piece instanceof Style.Span span && colour) {
        line.append("\033[" + span.style().code + "m" + harmless(span.text()) + "\033[0m");
      } else {
        line.append(harmless(piece.toString()));
      }
    }
    raw(line.append('\n').toString());
  }

  /** Prints text as it is. Whatever it holds of a mod's text must already be escaped. */
  public void raw(String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void flush() {
    try {
      stream.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public OutputStream stream() {
    return stream;
  }

  public boolean isTerminal() {
    return terminal;
  }

  public boolean hasColour() {
    return colour;
  }

  /** Shows control characters as escapes. */
  static String harmless(String text) {
    return escape(text, "");
  }

  /** Writes each control character that is not one of {@code kept} as JSON and Java would. */
  static String escape(String text, String kept) {
    StringBuilder safe = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isControl(c) && kept.indexOf(c) < 0) {
        safe = safe != null ? safe : new StringBuilder().append(text, 0, i);
        safe.append(
            c == '\n'
                ? "\\n"
                : c == '\t' ? "\\t" : "\\u" + Integer.toHexString(0x10000 | c).substring(1));
      } else if (safe != null) {
        safe.append(c);
      }
    }
    return safe == null ? text : safe.toString();
  }

  /** Line separators, overrides of the direction and invisible spaces can also disguise a line. */
  private static boolean isControl(char c) {
    return Character.isISOControl(c)
        || c == 0xad
        || c == 0x200b
        || c == 0x2060
        || c == 0xfeff
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
