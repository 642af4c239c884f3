package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.schemas.DefRef;

/** Reads a stat, as in {@code %.mobility}. */
record StatTerm(HolderTerm who, DefRef<StatDef> stat, Place place) implements NumberTerm {
  @Override
  public double number(Frame frame) {
    return (who == Role.SUBJECT ? EffectArgs.of(frame).subject() : who.require(frame, place))
        .stat(stat);
  }
}
