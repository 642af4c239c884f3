package dev.defsmith.core.language;

import com.google.common.base.CaseFormat;

/** The plural categories of Unicode's CLDR. Which numbers take each depends on the language. */
enum PluralForm {
  ZERO,
  ONE,
  TWO,
  FEW,
  MANY,
  OTHER;

  /** The name of the element that holds it, such as {@code Few}. */
  String element() {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
  }
}
