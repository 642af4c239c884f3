package dev.defsmith.core.language;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * One bundle of translated def fields, each tied to the field that its key names.
 *
 * @param translated the defs that the keys name
 * @param isSettled whether every key found its field, so that no suggestion can go out of date
 */
record DefTexts(
    Bundle bundle,
    IdentityHashMap<Translatable, String> texts,
    List<Def> translated,
    List<Diagnostic> faults,
    boolean isSettled) {

  /** Whether it serves a reload that has the same ids. */
  boolean holds(Bundle next, Defs defs) {
    return isSettled
        && next.isUnchangedFrom(bundle)
        && translated.stream()
            .allMatch(def -> defs.find(def.getClass(), def.id()).orElse(null) == def);
  }
}
