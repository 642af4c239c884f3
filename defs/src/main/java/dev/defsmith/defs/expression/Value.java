package dev.defsmith.defs.expression;

import dev.defsmith.core.link.SourceText;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** An expression that gives a number or a condition, the latter as 1 or 0. */
@DefDoc("An expression that gives a number, or true or false.")
public final class Value extends Expression {
  private @Nullable Term term;

  @FromText
  public Value(SourceText text) {
    super(text);
  }

  /**
   * @throws ExpressionFault if it has no value
   */
  public double number(Frame frame) {
    if (linked(term) instanceof NumberTerm number) {
      return place().finite(number.number(frame));
    }
    return ((TruthTerm) linked(term)).test(frame) ? 1 : 0;
  }

  /** False for a condition, and for a text that had a fault. */
  public boolean isNumber() {
    return term instanceof NumberTerm;
  }

  /** False for a number, and for a text that had a fault. */
  public boolean isCondition() {
    return term instanceof TruthTerm;
  }

  /** The number, if it is known at load. */
  public OptionalDouble constant() {
    return term instanceof NumberTerm.Constant known
        ? OptionalDouble.of(known.value())
        : OptionalDouble.empty();
  }

  /** A result of this expression as its author would write it. */
  public String format(double result) {
    return isCondition() ? Boolean.toString(result != 0) : Numbers.format(result);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled;
    return isNumber() || isCondition();
  }

  @Override
  protected String type() {
    return NumberTerm.TYPE + " or " + TruthTerm.TYPE;
  }
}
