package dev.defsmith.defs.world;

/** A way to change a number. Layers work in this order, whatever the order of their arrival. */
public enum Operation {
  ADD,
  SUB,
  /** Adds a percentage; those of several layers are summed first. */
  PERCENT,
  MUL,
  SET;

  public double apply(double value, double operand) {
    return switch (this) {
      case ADD -> value + operand;
      case SUB -> value - operand;
      case PERCENT -> value + value * operand / 100;
      case MUL -> value * operand;
      case SET -> operand;
    };
  }
}
