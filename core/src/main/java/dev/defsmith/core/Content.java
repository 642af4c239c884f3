package dev.defsmith.core;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModList;
import java.util.List;

/** Loaded, active content. Closing it removes the mods' method patches and stops the mods. */
public final class Content implements AutoCloseable {
  private final Prepared prepared;

  Content(Prepared prepared) {
    this.prepared = prepared;
  }

  public Defs defs() {
    return prepared.defs();
  }

  public ModList mods() {
    return prepared.mods();
  }

  /** The warnings and notes of the load. */
  public List<Diagnostic> diagnostics() {
    return prepared.diagnostics();
  }

  /** How this content came about: its XML, patch results, dropped mods and timings. */
  public Prepared prepared() {
    return prepared;
  }

  @Override
  public void close() {
    if (prepared.run.code != null) {
      prepared.run.code.close();
    }
  }
}
