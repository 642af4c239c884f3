package dev.defsmith.core.language;

import java.util.List;
import java.util.Locale;

/**
 * What a load is told about languages.
 *
 * @param defaultLanguage the one that defs are written in, and that declares the keys
 * @param checked those whose missing translations are reported
 */
public record LanguageOptions(Locale defaultLanguage, List<Locale> checked) {}
