package dev.defsmith.tools.output;

import java.util.Locale;

/** Small pieces of wording that commands share. */
public final class Words {
  private Words() {}

  /** Such as "1 mod" or "2 mods". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** A constant as users see it, such as {@code load-after}. */
  public static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
