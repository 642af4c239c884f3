package dev.defsmith.core.mod;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;

/**
 * The forms in which names and paths of files are compared, so that a mod loads alike on every OS.
 */
public final class FileNames {
  private FileNames() {}

  /** A name with its accents as people type them, which macOS may store as separate marks. */
  public static String composed(String name) {
    return CharMatcher.ascii().matchesAllOf(name)
        ? name
        : Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Upper case letter by letter, as file systems fold names. */
  public static String fold(String name) {
    char[] letters = composed(name).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.toUpperCase(letters[i]);
    }
    return new String(letters);
  }
}
