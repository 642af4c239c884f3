package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Vocabulary;

/** What the XML stages of one load share. */
public record XmlContext(
    ModList mods,
    Dialect dialect,
    Vocabulary vocabulary,
    Requirements requirements,
    AbsentGame absentGame,
    Diagnostics diagnostics) {
  public XmlContext(ModList mods, Dialect dialect, Vocabulary vocabulary, Diagnostics diagnostics) {
    this(
        mods,
        dialect,
        vocabulary,
        new Requirements(mods, dialect, diagnostics),
        new AbsentGame(mods, dialect),
        diagnostics);
  }

  public Ids ids() {
    return new Ids(mods, dialect);
  }

  public boolean isRimWorld() {
    return dialect == Dialect.RIMWORLD;
  }
}
