package dev.defsmith.defs.expression;

import org.jspecify.annotations.Nullable;

/** A term that gives a number. */
@FunctionalInterface
public interface NumberTerm extends Term {
  String TYPE = "a number";

  double number(Frame frame);

  @Override
  default String type() {
    return TYPE;
  }

  @Override
  default @Nullable TruthTerm sameAs(Term other) {
    return other instanceof NumberTerm right
        ? frame -> Numbers.compare(number(frame), right.number(frame)) == 0
        : null;
  }

  /** A number that is known at load. */
  record Constant(double value) implements NumberTerm {
    @Override
    public double number(Frame frame) {
      return value;
    }
  }

  /** One of the frame's numbered variables. */
  record Slot(int index) implements NumberTerm {
    @Override
    public double number(Frame frame) {
      return frame.get(index);
    }
  }
}
