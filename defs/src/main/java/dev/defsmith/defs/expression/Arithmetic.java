package dev.defsmith.defs.expression;

/** An operation on one or two numbers, whose result is always finite. */
record Arithmetic(Kind kind, NumberTerm left, NumberTerm right, Place place) implements NumberTerm {
  enum Kind {
    ADD,
    SUB,
    MUL,
    DIV,
    MOD,
    POW,
    MIN,
    MAX,
    ABS,
    FLOOR,
    CEIL,
    ROUND,
    SQRT
  }

  static final NumberTerm ZERO = new Constant(0);

  /** The operation, or its result if that is known at load. */
  static NumberTerm of(Kind kind, NumberTerm left, NumberTerm right, Place place) {
    Arithmetic term = new Arithmetic(kind, left, right, place);
    if (right instanceof Constant divisor && (kind == Kind.DIV || kind == Kind.MOD)) {
      term.divisor(divisor.value());
    }
    return left instanceof Constant && right instanceof Constant
        ? new Constant(term.number(new Frame()))
        : term;
  }

  @Override
  public double number(Frame frame) {
    double a = left.number(frame);
    double b = right instanceof Constant constant ? constant.value() : right.number(frame);
    return place.finite(
        switch (kind) {
          case ADD -> a + b;
          case SUB -> a - b;
          case MUL -> a * b;
          case DIV -> a / divisor(b);
          case MOD -> a - b * Numbers.floor(a / divisor(b));
          case POW -> StrictMath.pow(a, b);
          case MIN -> Math.min(a, b);
          case MAX -> Math.max(a, b);
          case ABS -> Math.abs(a);
          case FLOOR -> Numbers.floor(a);
          case CEIL -> Numbers.ceil(a);
          case ROUND -> Numbers.round(a);
          case SQRT -> Math.sqrt(a);
        });
  }

  private double divisor(double value) {
    if (value == 0) {
      throw place.fault("division by zero");
    }
    return value;
  }
}
