package dev.defsmith.schemas.model;

/**
 * A string or a char.
 *
 * @param pattern the {@link dev.defsmith.schemas.DefPattern}, or empty; only the XSD enforces it
 */
public record Chars(boolean isChar, String pattern) implements Scalar {
  @Override
  public Object parse(String text) throws BadText {
    if (isChar && text.length() != 1) {
      throw new BadText("");
    }
    return isChar ? (Object) text.charAt(0) : text;
  }

  @Override
  public String describe() {
    return isChar ? "one character" : pattern.isEmpty() ? "text" : "text that matches " + pattern;
  }
}
