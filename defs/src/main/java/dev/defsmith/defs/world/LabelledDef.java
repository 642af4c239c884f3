package dev.defsmith.defs.world;

import dev.defsmith.core.language.Language;
import dev.defsmith.core.language.Named;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;

/** A def whose name players see. */
public interface LabelledDef extends Def, Named {
  /** As the def has it, which may be empty. */
  Translatable label();

  /** Its label as written, for logs; or its short id, if it has none. */
  default String name() {
    return orShortId(label().text());
  }

  /** Its label for a player of that language; or its short id, if it has none. */
  @Override
  default String name(Language language) {
    return orShortId(language.text(label()));
  }

  private String orShortId(String text) {
    return text.isEmpty() ? header().shortId() : text;
  }
}
