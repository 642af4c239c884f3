package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Source;

/** A run of characters. Its origin is that of its first character. */
public final class Text extends Node {
  private final String text;
  private final boolean cdata;

  Text(Source source, int line, int column, String text, boolean cdata) {
    super(source, line, column);
    this.text = text;
    this.cdata = cdata;
  }

  /** Text that counts as written at the place of another node. */
  public static Text at(Node place, String text) {
    return new Text(place.source, place.line, place.column, text, false);
  }

  @Override
  public String text() {
    return text;
  }

  /** Whether this is a CDATA section, which only the RimWorld dialect keeps apart. */
  public boolean isCdata() {
    return cdata;
  }

  @Override
  public String toString() {
    return text;
  }
}
