package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.grid.Sight;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.Problems;
import org.jspecify.annotations.Nullable;

/** Covers cells out to its range, in the direction of the one that is aimed at. */
abstract class RayTarget extends CellTarget {
  /** The direction of a shot, as a vector of length 1. */
  record Axis(double x, double y) {
    /** The size of its larger part. */
    double major() {
      return Math.max(Math.abs(x), Math.abs(y));
    }
  }

  /** Whether it covers a point that lies that far along its axis, and that far to one side. */
  abstract boolean covers(double along, double aside, Axis axis);

  /** Adds at least the cells in range that it covers. */
  void addNear(Board board, int origin, int range, Axis axis, Selection out) {
    board.within(origin, range, out);
  }

  @Override
  public void cover(EffectArgs args, @Nullable Holder holder, int aim, Selection out) {
    Board board = requireNonNull(args.map()).board();
    int origin = origin(args);
    int range = range(args);
    double x = board.x(origin);
    double y = board.y(origin);
    double length = Math.hypot(board.x(aim) - x, board.y(aim) - y);
    Axis axis = new Axis((board.x(aim) - x) / length, (board.y(aim) - y) / length);
    int first = out.size();
    addNear(board, origin, range, axis, out);
    int kept = first;
    for (int i = first; i < out.size(); i++) {
      double dx = board.x(out.cell(i)) - x;
      double dy = board.y(out.cell(i)) - y;
      if (out.cell(i) != origin
          && covers(dx * axis.x + dy * axis.y, dy * axis.x - dx * axis.y, axis)) {
        out.move(i, kept++);
      }
    }
    out.truncate(kept);
    if (needsSight()) {
      Sight.keepVisible(board, origin, range, out, first);
    }
  }

  @Override
  protected final boolean fits(EffectArgs args, @Nullable Holder holder, int cell) {
    return super.fits(args, holder, cell) && cell != origin(args);
  }

  @Override
  public final void check(Problems problems) {
    super.check(problems);
    if (!hasRange()) {
      problems.error(
          "", getClass().getSimpleName() + " needs a Range", "add its length, as in Range=\"5\"");
    }
  }
}
