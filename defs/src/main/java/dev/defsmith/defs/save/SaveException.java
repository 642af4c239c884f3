package dev.defsmith.defs.save;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;

/** A save cannot be used. Its file has not been touched. */
public final class SaveException extends RuntimeException {
  private final Diagnostic diagnostic;

  SaveException(Diagnostic diagnostic) {
    super(diagnostic + "\n  help: " + diagnostic.help());
    this.diagnostic = diagnostic;
  }

  static SaveException damaged(Origin origin, String why) {
    return new SaveException(
        SaveCode.SAVE_DAMAGED
            .error(origin, "this save is damaged: " + why)
            .withHelp("load a backup or an earlier save"));
  }

  /** For the first fault of the reader or the binder, whose advice is meant for a def's author. */
  static SaveException damaged(Diagnostics faults) {
    Diagnostic first = faults.list().get(0);
    return damaged(first.origin(), first.message());
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
