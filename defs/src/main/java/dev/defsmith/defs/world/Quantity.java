package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;

/** The numbers that every rule can name. */
enum Quantity implements NumberTerm {
  POWER,
  RANGE,
  BLESSING;

  @Override
  public double number(Frame frame) {
    EffectArgs args = EffectArgs.of(frame);
    return switch (this) {
      case POWER -> args.power();
      case RANGE -> args.range();
      case BLESSING -> args.curseState().compareTo(CurseState.NORMAL);
    };
  }
}
