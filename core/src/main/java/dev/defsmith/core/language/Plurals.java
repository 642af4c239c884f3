package dev.defsmith.core.language;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The plural forms of one language. */
final class Plurals {
  /** The rules look at no more than the last two digits of an everyday number. */
  private static final int SAMPLES = 200;

  private final String language;
  private final Map<PluralForm, List<Integer>> examples = new EnumMap<>(PluralForm.class);

  Plurals(Locale locale) {
    language = PluralRules.nameOf(locale);
    for (int count = 0; count < SAMPLES; count++) {
      examples
          .computeIfAbsent(PluralRules.ofWhole(language, count), form -> new ArrayList<>())
          .add(count);
    }
  }

  /** The form for a number, by the digits that are shown: 1 and 1.5 can differ. */
  PluralForm formOf(BigDecimal shown) {
    BigDecimal size = shown.abs();
    long whole = size.longValue();
    if (size.scale() == 0) {
      return PluralRules.ofWhole(language, whole);
    }
    long digits = size.subtract(BigDecimal.valueOf(whole)).unscaledValue().longValue();
    return PluralRules.ofFraction(language, whole, digits, size.scale());
  }

  /** The forms that everyday whole numbers take. */
  Set<PluralForm> commonForms() {
    return examples.keySet();
  }

  /** The first few whole numbers that take a form. */
  String examplesOf(PluralForm form) {
    return Joiner.on(", ").join(Iterables.limit(examples.getOrDefault(form, List.of()), 3));
  }

  /** Some forms are only for fractions or millions. */
  boolean uses(PluralForm form) {
    return form == PluralForm.OTHER
        || examples.containsKey(form)
        || Stream.of("0.5", "1000000").anyMatch(number -> formOf(new BigDecimal(number)) == form);
  }
}
