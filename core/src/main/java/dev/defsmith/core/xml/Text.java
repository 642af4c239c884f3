package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Source;

/** A run of characters. Its origin is that of its first character. */
public final class Text extends Node {
  enum Form {
    TYPED,
    CDATA,
    COMPUTED
  }

  private final String text;
  private final Form form;

  Text(Source source, int line, int column, String text, Form form) {
    super(source, line, column);
    this.text = text;
    this.form = form;
  }

  /** Text that counts as written at the place of another node. */
  public static Text at(Node place, String text) {
    return new Text(place.source, place.line, place.column, text, Form.TYPED);
  }

  /** Like {@link #at}, for a number that {@link #isComputed}. */
  public static Text computed(Node place, String number) {
    return new Text(place.source, place.line, place.column, number, Form.COMPUTED);
  }

  @Override
  public boolean isComputed() {
    return form == Form.COMPUTED;
  }

  @Override
  public String text() {
    return text;
  }

  /** Whether this is a CDATA section, which only the RimWorld dialect keeps apart. */
  public boolean isCdata() {
    return form == Form.CDATA;
  }

  @Override
  public String toString() {
    return text;
  }
}
