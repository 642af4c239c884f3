package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Element;
import java.util.Locale;
import java.util.Objects;

/**
 * How one top-level operation ended.
 *
 * @param reason why it was skipped or failed; empty if it went well
 * @param nanos how long it took
 */
public record OperationResult(Element operation, Outcome outcome, String reason, long nanos) {
  /** The ways an operation can end. */
  public enum Outcome {
    OK,
    FAILED,
    /** It did not have to apply, and changed nothing. */
    SKIPPED,
    UNKNOWN_CLASS;

    /** As users see it, such as {@code unknown-class}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public Origin origin() {
    return operation.origin();
  }

  /** The {@code Class} as written. */
  public String className() {
    return Objects.requireNonNullElse(operation.value("Class"), "");
  }
}
