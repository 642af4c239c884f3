package dev.defsmith.core.xml;

import dev.defsmith.schemas.model.Names;
import org.jspecify.annotations.Nullable;

/**
 * Makes the strings of trees, and gives one that it made lately again. Content repeats its numbers,
 * classes and ids, so this spares memory and the later stages their hashing. For one thread.
 */
final class Strings {
  private static final int MAX_SHARED = 40;

  private final @Nullable String[] recent;
  private final boolean composes;

  /**
   * @param slots a power of two
   * @param composes whether to join accents to their letters
   */
  Strings(int slots, boolean composes) {
    this.recent = new String[slots];
    this.composes = composes;
  }

  String of(String text) {
    if (text.length() > MAX_SHARED) {
      return composed(text);
    }
    int slot = slot(text.hashCode());
    String known = recent[slot];
    return known != null && known.equals(text) ? known : keep(slot, text);
  }

  String of(char[] chars, int start, int length) {
    if (length > MAX_SHARED) {
      return composed(new String(chars, start, length));
    }
    int hash = 0;
    for (int i = start; i < start + length; i++) {
      hash = 31 * hash + chars[i];
    }
    int slot = slot(hash);
    String known = recent[slot];
    return known != null && holds(known, chars, start, length)
        ? known
        : keep(slot, new String(chars, start, length));
  }

  private static boolean holds(String known, char[] chars, int start, int length) {
    if (known.length() != length) {
      return false;
    }
    for (int i = length - 1; i >= 0; i--) {
      if (known.charAt(i) != chars[start + i]) {
        return false;
      }
    }
    return true;
  }

  private int slot(int hash) {
    return (hash ^ (hash >>> 16)) & (recent.length - 1);
  }

  private String keep(int slot, String text) {
    String kept = composed(text);
    recent[slot] = kept;
    return kept;
  }

  private String composed(String text) {
    return composes ? Names.composed(text) : text;
  }
}
