package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;

/** Ends a top-level operation as failed, whatever any {@code <success>} says. */
final class Abort extends RuntimeException {
  final Diagnostic diagnostic;

  Abort(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }
}
