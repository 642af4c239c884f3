package dev.defsmith.core.language;

import dev.defsmith.core.diagnostic.Code;

/** What can be wrong under {@code Languages/}. */
public enum LanguageFault implements Code {
  UNREAD_TRANSLATIONS,
  BAD_TRANSLATION,
  DUPLICATE_TRANSLATION,
  STALE_TRANSLATION,
  MISSING_TRANSLATION,
  UNKNOWN_ARGUMENT,
  PLURAL_FORMS
}
