package dev.defsmith.schemas.model;

/** The names that XML allows. */
public final class Names {
  private Names() {}

  /**
   * Whether a character can stand in a name: a letter, digit or mark of any script, or {@code _}.
   */
  public static boolean isPart(char c) {
    return Character.isSurrogate(c)
        || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
  }

  /** Whether every XML parser takes the text as the name of an element or attribute. */
  public static boolean isXmlName(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean starts = c == '_' || (Character.isLetter(c) && (c < 0x80 || c >= 0xC0));
      if (!starts && (i == 0 || !(c == '.' || c == '-' || (c >= '0' && c <= '9')))) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
