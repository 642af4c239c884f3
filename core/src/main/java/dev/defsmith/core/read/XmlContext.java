package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Vocabulary;
import java.util.List;

/** What the XML stages of one load share. */
public record XmlContext(
    ModList mods,
    Dialect dialect,
    Vocabulary vocabulary,
    Requirements requirements,
    AbsentGame absentGame,
    MapKeys keys,
    Diagnostics diagnostics) {
  public XmlContext(
      ModList mods, Dialect dialect, Vocabulary vocabulary, ModXml xml, Diagnostics diagnostics) {
    this(
        mods,
        dialect,
        vocabulary,
        new Requirements(mods, dialect, diagnostics),
        new AbsentGame(mods, dialect),
        new MapKeys(xml, mods, vocabulary),
        diagnostics);
  }

  public Ids ids() {
    return new Ids(mods, dialect);
  }

  /** Whether each name and condition means the same in a later load. */
  public boolean agreesWith(XmlContext later) {
    return vocabulary.equals(later.vocabulary)
        && names(mods).equals(names(later.mods))
        && keys.holdIn(later.keys);
  }

  private static List<List<String>> names(ModList mods) {
    return mods.mods().stream()
        .map(mod -> List.of(mod.id(), mod.name(), mods.dependencies(mod).toString()))
        .toList();
  }

  public boolean isRimWorld() {
    return dialect == Dialect.RIMWORLD;
  }
}
