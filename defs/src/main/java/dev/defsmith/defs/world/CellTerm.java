package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionCode;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.Site;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.defs.expression.TruthTerm;
import org.jspecify.annotations.Nullable;

/** A term that gives a cell of the map on which the action happens. */
@FunctionalInterface
public interface CellTerm extends Term {
  String TYPE = "a cell";

  /** {@link Board#NOWHERE} if there is none. */
  int cell(Frame frame);

  @Override
  default String type() {
    return TYPE;
  }

  @Override
  default @Nullable Term member(String name, Site site) {
    if (!name.equals("x") && !name.equals("y")) {
      throw site.place()
          .fault(
              ExpressionCode.EXPRESSION_NAME,
              "a cell has only .x and .y",
              "for the stat of the unit in it, write occupant(cell)." + name);
    }
    site.polls();
    Place place = site.place();
    boolean x = name.equals("x");
    return (NumberTerm)
        frame -> {
          Board board = EffectArgs.of(frame).map(place).board();
          return x ? board.x(require(frame, place)) : board.y(require(frame, place));
        };
  }

  @Override
  default @Nullable TruthTerm sameAs(Term other) {
    CellTerm right = other.as(CellTerm.class);
    return right == null ? null : frame -> cell(frame) == right.cell(frame);
  }

  /** The {@code %} of a loop or selector that looks at cells. */
  record Current() implements CellTerm {
    @Override
    public int cell(Frame frame) {
      return EffectArgs.of(frame).cell();
    }
  }

  /** The cell, or else a fault at that place. */
  default int require(Frame frame, Place place) {
    int cell = cell(frame);
    if (cell == Board.NOWHERE) {
      throw place.fault("this is not on the map");
    }
    return cell;
  }

  /** The next argument of a call, which may also be a unit. */
  static CellTerm next(Call call) {
    return call.next(CellTerm.class, TYPE);
  }
}
