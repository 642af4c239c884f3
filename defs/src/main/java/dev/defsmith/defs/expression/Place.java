package dev.defsmith.defs.expression;

import dev.defsmith.core.diagnostic.Code;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.SourceText;

/** A position in an expression, which a term keeps in order to report a fault. */
public record Place(SourceText text, int offset, String def) {
  public Origin origin() {
    return text.origin(offset);
  }

  /** The fault of a value that cannot be computed. */
  public ExpressionFault fault(String message) {
    return new ExpressionFault(
        ExpressionCode.EXPRESSION_VALUE.error(origin(), message + " in " + def));
  }

  public ExpressionFault fault(Code code, String message, String help) {
    return new ExpressionFault(code.error(origin(), message).withHelp(help));
  }

  Place at(int other) {
    return new Place(text, other, def);
  }

  /** The value, or else a fault here if it is not finite. */
  public double finite(double value) {
    if (!Double.isFinite(value)) {
      throw fault("the result is not a finite number");
    }
    return value;
  }
}
