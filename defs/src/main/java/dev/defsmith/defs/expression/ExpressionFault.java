package dev.defsmith.defs.expression;

import dev.defsmith.core.diagnostic.Diagnostic;

/** An expression has no value, as after a division by zero. It names the def and the place. */
public final class ExpressionFault extends RuntimeException {
  private final transient Diagnostic diagnostic;

  public ExpressionFault(Diagnostic diagnostic) {
    super(diagnostic.toString(), null, false, false);
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
