package dev.defsmith.defs.function;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionFunction;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.CellTerm;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderTerm;
import dev.defsmith.defs.world.Relations.Relation;
import dev.defsmith.defs.world.Selection;
import java.util.function.Function;

/** Functions about the map. Wherever they take a cell, a unit stands for its own. */
public final class MapFunctions {
  private MapFunctions() {}

  /** {@code cell(x, y)}. */
  public static final class Cell implements ExpressionFunction {
    @Override
    public CellTerm compile(Call call) {
      Function<Frame, GameMap> map = map(call);
      NumberTerm x = call.number();
      NumberTerm y = call.number();
      return frame ->
          map.apply(frame)
              .board()
              .cellAt((int) Numbers.floor(x.number(frame)), (int) Numbers.floor(y.number(frame)));
    }
  }

  /** {@code distance(a, b)}, in steps. */
  public static final class Distance implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      Function<Frame, GameMap> map = map(call);
      CellTerm from = CellTerm.next(call);
      CellTerm to = CellTerm.next(call);
      Place place = call.place();
      return frame ->
          map.apply(frame).board().distance(from.require(frame, place), to.require(frame, place));
    }
  }

  /** {@code sees(a, b)}: whether there is a line of sight. */
  public static final class Sees implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      Function<Frame, GameMap> map = map(call);
      CellTerm from = CellTerm.next(call);
      CellTerm to = CellTerm.next(call);
      return frame -> {
        int a = from.cell(frame);
        int b = to.cell(frame);
        return a != Board.NOWHERE
            && b != Board.NOWHERE
            && map.apply(frame).board().hasLineOfSight(a, b);
      };
    }
  }

  /** {@code occupant(cell)}: the unit in it. */
  public static final class Occupant implements ExpressionFunction {
    @Override
    public HolderTerm compile(Call call) {
      Function<Frame, GameMap> map = map(call);
      CellTerm cell = CellTerm.next(call);
      return frame -> map.apply(frame).occupant(cell.cell(frame));
    }
  }

  /** {@code thing(cell)}: the feat or item that came there last. */
  public static final class Thing implements ExpressionFunction {
    @Override
    public HolderTerm compile(Call call) {
      Function<Frame, GameMap> map = map(call);
      CellTerm cell = CellTerm.next(call);
      return frame -> map.apply(frame).topThing(cell.cell(frame));
    }
  }

  /** {@code empty(cell)}: whether no unit is in it. */
  public static final class Empty implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      HolderTerm occupant = new Occupant().compile(call);
      return frame -> occupant.holder(frame) == null;
    }
  }

  /** {@code passable(unit, cell)}: whether the terrain lets it stand there. */
  public static final class Passable implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      return askBoard(call, Board::isPassable);
    }
  }

  /** {@code revealed(unit, cell)}: whether the cell is free of fog for its side. */
  public static final class Revealed implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      return askBoard(call, Board::isRevealed);
    }
  }

  /**
   * {@code enemies-in-los(unit)} or {@code enemies-in-los(unit, range)}: the living ones that it
   * sees.
   */
  public static final class EnemiesInLos implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      HolderTerm who = HolderTerm.next(call);
      NumberTerm range =
          call.remaining() > 0 ? call.number() : new NumberTerm.Constant(Integer.MAX_VALUE);
      Place place = call.place();
      return frame -> count(who.require(frame, place), (int) Numbers.floor(range.number(frame)));
    }

    private static int count(Holder viewer, int range) {
      GameMap map = viewer.map();
      if (map == null || viewer.cell() == Board.NOWHERE) {
        return 0;
      }
      Selection near = viewer.world().calls().borrow();
      map.unitsWithin(viewer.cell(), range, near);
      int count = 0;
      for (int i = 0; i < near.size(); i++) {
        Holder other = requireNonNull(near.holder(i));
        if (!other.isDead()
            && UnitFunctions.regards(viewer, other, Relation.ENEMY)
            && map.board().hasLineOfSight(viewer.cell(), near.cell(i))) {
          count++;
        }
      }
      viewer.world().calls().giveBack(near);
      return count;
    }
  }

  private interface Question {
    boolean ask(Board board, Holder who, int cell);
  }

  private static TruthTerm askBoard(Call call, Question question) {
    Function<Frame, GameMap> map = map(call);
    HolderTerm who = HolderTerm.nextOr("owner", 1, call);
    CellTerm where = CellTerm.next(call);
    Place place = call.place();
    return frame -> {
      int cell = where.cell(frame);
      return cell != Board.NOWHERE
          && question.ask(map.apply(frame).board(), who.require(frame, place), cell);
    };
  }

  /** The map on which the action happens. Asking for the owner refuses a scope that has none. */
  private static Function<Frame, GameMap> map(Call call) {
    call.variable("owner", HolderTerm.class, HolderTerm.TYPE);
    Place place = call.place();
    return frame -> EffectArgs.of(frame).map(place);
  }
}
