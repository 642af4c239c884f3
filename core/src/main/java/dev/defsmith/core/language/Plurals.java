package dev.defsmith.core.language;

import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.xyzsd.plurals.PluralCategory;
import net.xyzsd.plurals.PluralRule;
import net.xyzsd.plurals.PluralRuleType;

/** How one language's words change with a number, by the rules of Unicode's CLDR. */
final class Plurals {
  /** Every rule repeats itself after the first hundred. */
  private static final int SAMPLES = 200;

  private final PluralRule rule;
  private final Map<PluralCategory, List<Integer>> examples = new EnumMap<>(PluralCategory.class);

  Plurals(Locale language) {
    rule = rule(language).orElse(PluralRule.ROOT_CARDINAL);
    for (int count = 0; count < SAMPLES; count++) {
      examples.computeIfAbsent(rule.select(count), form -> new ArrayList<>()).add(count);
    }
  }

  static boolean areKnown(Locale language) {
    return rule(language).isPresent();
  }

  private static Optional<PluralRule> rule(Locale language) {
    return PluralRule.create(language, PluralRuleType.CARDINAL);
  }

  /** The element that holds a form, such as {@code Few}. */
  static String nameOf(PluralCategory form) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, form.name());
  }

  /** The form for a number, by the digits that are shown: 1 and 1.5 can differ. */
  PluralCategory formOf(BigDecimal shown) {
    return rule.select(shown.abs());
  }

  /** The forms that everyday whole numbers take. */
  Set<PluralCategory> commonForms() {
    return examples.keySet();
  }

  /** The first few whole numbers that take a form. */
  String examplesOf(PluralCategory form) {
    return Joiner.on(", ").join(Iterables.limit(examples.getOrDefault(form, List.of()), 3));
  }

  /** Some forms are only for fractions or millions. */
  boolean uses(PluralCategory form) {
    return form == PluralCategory.OTHER
        || examples.containsKey(form)
        || Stream.of("0.1", "0.2", "1.5", "1000", "1000000")
            .anyMatch(number -> formOf(new BigDecimal(number)) == form);
  }
}
