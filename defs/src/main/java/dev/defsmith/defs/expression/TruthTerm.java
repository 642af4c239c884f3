package dev.defsmith.defs.expression;

import org.jspecify.annotations.Nullable;

/** A term that is true or false. */
@FunctionalInterface
public interface TruthTerm extends Term {
  String TYPE = "a condition";

  boolean test(Frame frame);

  @Override
  default String type() {
    return TYPE;
  }

  @Override
  default @Nullable TruthTerm sameAs(Term other) {
    return other instanceof TruthTerm right ? frame -> test(frame) == right.test(frame) : null;
  }

  /** The words {@code true} and {@code false}. */
  record Constant(boolean value) implements TruthTerm {
    @Override
    public boolean test(Frame frame) {
      return value;
    }
  }
}
