package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name and a value on an element. */
public final class Attribute extends Node {
  private static final Pattern PAIR =
      Pattern.compile("([^\\s=<>\"']++)\\s*+=\\s*+(\"[^\"]*+\"?|'[^']*+'?)?|>");

  private final String name;
  private final String value;
  private final boolean computed;

  /** The position is that of the start tag, as the parser gives no other. */
  Attribute(Source source, int line, int column, String name, String value, boolean computed) {
    super(source, line, column);
    this.name = name;
    this.value = value;
    this.computed = computed;
  }

  /** An attribute that counts as written at the place of another node. */
  public static Attribute at(Node place, String name, String value) {
    return new Attribute(place.source, place.line, place.column, name, value, false);
  }

  /** Like {@link #at}, for a number that {@link #isComputed}. */
  public static Attribute computed(Node place, String name, String number) {
    return new Attribute(place.source, place.line, place.column, name, number, true);
  }

  @Override
  public boolean isComputed() {
    return computed;
  }

  public String name() {
    return name;
  }

  @Override
  public String text() {
    return value;
  }

  /** Where the name stands. This searches the file's text, so ask only to report or show it. */
  @Override
  public Origin origin() {
    return find(1);
  }

  /** Where the first character of the value stands, at the same cost as {@link #origin}. */
  public Origin valueOrigin() {
    return find(2);
  }

  private Origin find(int group) {
    for (int at = line; at <= source.lineCount(); at++) {
      String text = source.line(at);
      Matcher pair = PAIR.matcher(text);
      pair.region(at == line ? Math.min(column, text.length()) : 0, text.length());
      while (pair.find()) {
        if (pair.group(1) == null) {
          return super.origin();
        }
        if (pair.group(1).equalsIgnoreCase(name)) {
          boolean inValue = group == 2 && pair.start(2) >= 0;
          return new Origin(source, at, inValue ? pair.start(2) + 2 : pair.start(1) + 1);
        }
      }
    }
    return super.origin();
  }

  @Override
  public String toString() {
    return name + "=\"" + value + "\"";
  }
}
