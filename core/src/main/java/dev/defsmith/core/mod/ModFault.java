package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Code;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Dialect;

/** What can be wrong with a mod as a whole, its manifests or its place among other mods. */
public enum ModFault implements Code {
  UNREADABLE_MOD,
  NO_MODS,
  NESTED_MOD,
  DUPLICATE_MOD,
  MISSING_PACKAGE_ID,
  UNREAD_FILE,
  LETTER_CASE,
  CASE_CLASH,
  OUTSIDE_MOD,
  MOD_TOO_LARGE,
  MISSING_FOLDER,
  MANIFEST_FIELD,
  INVALID_MANIFEST,
  INVALID_VERSION,
  NOT_INSTALLED,
  INACTIVE_MOD,
  MISTYPED_MOD_ID,
  MISSING_DEPENDENCY,
  DEPENDENCY_VERSION,
  DEPENDENCY_LEFT_OUT,
  INCOMPATIBLE_MODS,
  GAME_VERSION,
  ORDER_CYCLE,
  ORDER_IGNORED;

  /** An error, except under RimWorld's rules, where the game only warns and loads on. */
  Diagnostic in(Dialect dialect, Origin origin, String message) {
    return dialect == Dialect.RIMWORLD ? warning(origin, message) : error(origin, message);
  }
}
