package dev.defsmith.core.language;

import static dev.defsmith.core.language.PluralForm.FEW;
import static dev.defsmith.core.language.PluralForm.MANY;
import static dev.defsmith.core.language.PluralForm.ONE;
import static dev.defsmith.core.language.PluralForm.OTHER;
import static dev.defsmith.core.language.PluralForm.TWO;
import static dev.defsmith.core.language.PluralForm.ZERO;

import java.util.Locale;

/**
 * Which form a number takes, as in CLDR 49, for numbers that are shown without trailing zeros. A
 * language that is not named counts as English does. ICU4J has the same, but in 15 MB.
 */
final class PluralRules {
  private static final long MILLION = 1_000_000;

  private PluralRules() {}

  /** The name of a language here. Portugal counts as Italy does, and not as Brazil. */
  static String nameOf(Locale language) {
    boolean isPortugal = language.getLanguage().equals("pt") && language.getCountry().equals("PT");
    return isPortugal ? "it" : language.getLanguage();
  }

  static PluralForm ofWhole(String language, long n) {
    long units = n % 10;
    long tens = n % 100;
    boolean isTeen = in(tens, 11, 19);
    boolean isMillions = n > 0 && n % MILLION == 0;
    return switch (language) {
      case "bm",
          "bo",
          "dz",
          "id",
          "ig",
          "ii",
          "ja",
          "jv",
          "kea",
          "km",
          "ko",
          "lo",
          "ms",
          "my",
          "sah",
          "sg",
          "su",
          "th",
          "to",
          "wo",
          "yo",
          "yue",
          "zh" ->
          OTHER;
      case "ak",
          "am",
          "as",
          "bho",
          "bn",
          "doi",
          "fa",
          "ff",
          "gu",
          "hi",
          "hy",
          "kab",
          "kn",
          "kok",
          "ln",
          "mg",
          "nso",
          "pa",
          "pcm",
          "si",
          "tg",
          "ti",
          "vi",
          "wa",
          "zu" ->
          only(n <= 1, ONE);
      case "fr", "pt" -> n <= 1 ? ONE : only(isMillions, MANY);
      case "ca", "es", "gl", "it" -> n == 1 ? ONE : only(isMillions, MANY);
      case "is", "mk" -> only(slavic(n) == ONE, ONE);
      case "bs", "hr", "sr" -> slavic(n);
      case "be", "ru", "uk" -> slavic(n) == OTHER ? MANY : slavic(n);
      case "pl" -> n == 1 ? ONE : slavic(n) == FEW ? FEW : MANY;
      case "cs", "sk" -> n == 1 ? ONE : only(in(n, 2, 4), FEW);
      case "dsb", "hsb", "sl" -> dual(tens, only(in(tens, 3, 4), FEW));
      case "lt" -> isTeen || units == 0 ? OTHER : units == 1 ? ONE : FEW;
      case "lv" -> isTeen || units == 0 ? ZERO : only(units == 1, ONE);
      case "ro" -> n == 1 ? ONE : only(n == 0 || in(tens, 1, 19), FEW);
      case "ar", "ars" -> n == 0 ? ZERO : dual(n, in(tens, 3, 10) ? FEW : only(tens > 10, MANY));
      case "mt" -> dual(n, n == 0 || in(tens, 3, 10) ? FEW : only(isTeen, MANY));
      case "he", "iu", "sat", "se", "sma", "smj", "smn", "sms" -> dual(n, OTHER);
      case "cv" -> n == 0 ? ZERO : only(n == 1, ONE);
      case "cy" -> n == 0 ? ZERO : dual(n, n == 3 ? FEW : only(n == 6, MANY));
      case "ga" -> dual(n, in(n, 3, 6) ? FEW : only(in(n, 7, 10), MANY));
      case "gd" -> in(n, 1, 19) ? dual(units, FEW) : OTHER;
      case "gv" -> dual(units, only(n % 20 == 0, FEW));
      case "br" -> isMillions ? MANY : breton(units, tens / 10);
      case "ceb", "fil", "tl" -> only(units != 4 && units != 6 && units != 9, ONE);
      default -> only(n == 1, ONE);
    };
  }

  /**
   * @param whole what stands before the point
   * @param digits what stands after it, read as a whole number
   * @param places how many digits that is
   */
  static PluralForm ofFraction(String language, long whole, long digits, int places) {
    return switch (language) {
      case "am", "as", "bn", "doi", "fa", "gu", "he", "hi", "kn", "kok", "pcm", "tg", "vi", "zu" ->
          only(whole == 0, ONE);
      case "da", "ff", "fr", "hy", "kab", "pt" -> only(whole <= 1, ONE);
      case "si" -> only(whole == 0 && digits == 1, ONE);
      case "bs", "ceb", "dsb", "fil", "hr", "hsb", "is", "mk", "sr", "tl" ->
          ofWhole(language, digits);
      case "lv" -> places == 2 ? ofWhole(language, digits) : only(digits % 10 == 1, ONE);
      case "cs", "gv", "lt", "sk" -> MANY;
      case "ro", "sl" -> FEW;
      default -> OTHER;
    };
  }

  /** By the last digit, except in the teens. */
  private static PluralForm slavic(long n) {
    return in(n % 100, 11, 19) ? OTHER : n % 10 == 1 ? ONE : only(in(n % 10, 2, 4), FEW);
  }

  private static PluralForm breton(long units, long tens) {
    boolean isRegular = tens != 1 && tens != 7 && tens != 9;
    return isRegular ? dual(units, only(in(units, 3, 4) || units == 9, FEW)) : OTHER;
  }

  private static PluralForm dual(long n, PluralForm rest) {
    return n == 1 ? ONE : n == 2 ? TWO : rest;
  }

  private static PluralForm only(boolean applies, PluralForm form) {
    return applies ? form : OTHER;
  }

  private static boolean in(long n, int least, int most) {
    return n >= least && n <= most;
  }
}
