package dev.defsmith.core.diagnostic;

import java.util.List;
import java.util.Locale;

/** A kind of fault. Each stage lists its kinds in an enum that implements this. */
public interface Code {
  /** The constant's name, such as {@code UNKNOWN_FIELD}. */
  String name();

  /** The stable code that users see, such as {@code unknown-field}. */
  default String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  default Diagnostic error(Origin origin, String message) {
    return at(Severity.ERROR, origin, message);
  }

  default Diagnostic warning(Origin origin, String message) {
    return at(Severity.WARNING, origin, message);
  }

  default Diagnostic at(Severity severity, Origin origin, String message) {
    return new Diagnostic(severity, this, origin, message, "", List.of(), List.of());
  }
}
