package dev.defsmith.schemas.model;

import java.text.Normalizer;
import java.util.List;

/** The names that XML allows. */
public final class Names {
  private static final char FIRST_MARK = 0x300;

  private static final List<String> STEERING =
      List.of(
          "Class",
          "Inherit",
          "MayRequire",
          "MayRequireAnyOf",
          "Key",
          "Remove",
          "Name",
          "ParentName",
          "Abstract");

  private Names() {}

  /** The attributes that the loader reads itself, on a def's own element or on any other. */
  public static List<String> steering(boolean isDef) {
    return isDef ? STEERING : STEERING.subList(0, STEERING.indexOf("Name"));
  }

  /**
   * Whether a character can stand in a name: a letter, digit or mark of any script, or {@code _}.
   */
  public static boolean isPart(char c) {
    if (c < 0x80) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    }
    return Character.isSurrogate(c)
        || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
  }

  /**
   * The text with each accent joined to its letter, as most keyboards type it. A text in which
   * nothing joins stays as it is, though Unicode's NFC would exchange some of its characters.
   */
  public static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_MARK) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return composed.length() < text.length() ? composed : text;
      }
    }
    return text;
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
