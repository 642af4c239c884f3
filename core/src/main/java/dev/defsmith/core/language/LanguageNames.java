package dev.defsmith.core.language;

import dev.defsmith.core.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the name of a language, as of a folder under {@code Languages/}. */
public final class LanguageNames {
  private static final Pattern TAG = Pattern.compile("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}");

  private LanguageNames() {}

  /** Takes a tag, such as {@code de} or {@code pt-BR}, or a name in English, such as German. */
  public static Optional<Locale> parse(String name) {
    Optional<Locale> tagged =
        Optional.of(name)
            .filter(TAG.asMatchPredicate())
            .map(tag -> Locale.forLanguageTag(tag.replace('_', '-')));
    return tagged
        .filter(locale -> isoLanguages().anyMatch(locale.getLanguage()::equals))
        .or(() -> byName(name))
        .or(
            () ->
                tagged.filter(
                    locale -> !englishName(locale.getLanguage()).equals(locale.getLanguage())));
  }

  /** RimWorld adds the native name, as in "German (Deutsch)". A player's locale has de, not deu. */
  private static Optional<Locale> byName(String name) {
    String english = name.replaceFirst("\\s*\\(.*", "");
    return isoLanguages()
        .map(Locale::forLanguageTag)
        .filter(
            it ->
                englishName(it.getLanguage()).equalsIgnoreCase(english)
                    || it.getISO3Language().equalsIgnoreCase(name))
        .findFirst();
  }

  /** The fix for a name that {@link #parse} refuses. */
  public static String help(String name) {
    return isoLanguages()
        .map(Locale::forLanguageTag)
        .filter(language -> language.getDisplayLanguage(language).equalsIgnoreCase(name))
        .findFirst()
        .map(language -> "did you mean " + language.toLanguageTag() + "?")
        .or(
            () ->
                Suggestions.didYouMean(
                    name, isoLanguages().map(LanguageNames::englishName).toList()))
        .orElse("use a language tag, such as de, ja, pt-BR or zh-Hans");
  }

  /** A language and then its wider forms: {@code zh-Hant-TW}, {@code zh-Hant}, {@code zh}. */
  static List<Locale> widening(Locale language) {
    List<Locale> chain = new ArrayList<>();
    String tag = language.stripExtensions().toLanguageTag();
    for (int end = tag.length(); end > 0; end = tag.lastIndexOf('-', end - 1)) {
      chain.add(Locale.forLanguageTag(tag.substring(0, end)));
    }
    return chain;
  }

  private static Stream<String> isoLanguages() {
    return Stream.of(Locale.getISOLanguages());
  }

  private static String englishName(String tag) {
    return Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH);
  }
}
