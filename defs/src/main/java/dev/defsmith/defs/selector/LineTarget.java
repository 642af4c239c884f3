package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.grid.SquareBoard;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefDoc;
import org.jspecify.annotations.Nullable;

/** Covers a line that is one cell wide, from its near end. */
@DefDoc("A line from the origin through the square that is aimed at, as long as Range.")
public final class LineTarget extends RayTarget {
  @Override
  public void cover(EffectArgs args, @Nullable Holder holder, int aim, Selection out) {
    int first = out.size();
    super.cover(args, holder, aim, out);
    sortByDistance(requireNonNull(args.map()).board(), origin(args), out, first);
  }

  @Override
  boolean covers(double along, double aside, Axis axis) {
    // A half-open band of this width holds one cell of each row, or of each column.
    return along > 0
        && Numbers.compare(aside, -axis.major() / 2) >= 0
        && Numbers.compare(aside, axis.major() / 2) < 0;
  }

  /** On squares, only the two cells beside the axis in each row or column come into question. */
  @Override
  void addNear(Board board, int origin, int range, Axis axis, Selection out) {
    if (!(board instanceof SquareBoard squares)) {
      super.addNear(board, origin, range, axis, out);
      return;
    }
    boolean steep = Math.abs(axis.y()) > Math.abs(axis.x());
    int length = Math.min(range, steep ? squares.height() : squares.width());
    for (int step = 1; step <= length; step++) {
      int x = squares.column(origin) + (int) Math.floor(axis.x() / axis.major() * step);
      int y = squares.row(origin) + (int) Math.floor(axis.y() / axis.major() * step);
      for (int side = 0; side < 2; side++) {
        int cell = steep ? board.cellAt(x + side, y) : board.cellAt(x, y + side);
        if (cell != Board.NOWHERE && board.distance(origin, cell) <= range) {
          out.add(cell);
        }
      }
    }
  }

  private static void sortByDistance(Board board, int origin, Selection line, int first) {
    for (int i = first + 1; i < line.size(); i++) {
      int cell = line.cell(i);
      int distance = board.distance(origin, cell);
      int at = i;
      for (; at > first && board.distance(origin, line.cell(at - 1)) > distance; at--) {
        line.move(at - 1, at);
      }
      line.set(at, null, cell);
    }
  }
}
