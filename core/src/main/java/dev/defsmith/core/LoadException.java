package dev.defsmith.core;

import dev.defsmith.core.diagnostic.Diagnostic;
import java.util.List;

/** The content has errors. Nothing of it is active. */
public final class LoadException extends RuntimeException {
  private static final int SHOWN = 20;

  private final List<Diagnostic> diagnostics;

  LoadException(List<Diagnostic> diagnostics) {
    super(describe(diagnostics.stream().filter(Diagnostic::isError).toList()));
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** Every error, warning and note of the load. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  private static String describe(List<Diagnostic> errors) {
    StringBuilder text = new StringBuilder("the content has ");
    text.append(errors.size() == 1 ? "an error:" : errors.size() + " errors:");
    for (Diagnostic error : errors.subList(0, Math.min(SHOWN, errors.size()))) {
      text.append('\n')
          .append(error)
          .append(error.help().isEmpty() ? "" : "\n  help: " + error.help());
    }
    return errors.size() > SHOWN
        ? text + "\nand " + (errors.size() - SHOWN) + " more"
        : text.toString();
  }
}
