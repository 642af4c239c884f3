package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Problems;
import org.jspecify.annotations.Nullable;

/** Covers cells out to its range, in the direction of the one that is aimed at. */
abstract class RayTarget extends CellTarget implements Checked {
  /** Whether it covers a point that lies that far along its axis, and that far to one side. */
  abstract boolean covers(double along, double aside, double slope);

  @Override
  public final void cover(EffectArgs args, @Nullable Holder holder, int aim, Selection out) {
    Board board = requireNonNull(args.map()).board();
    int origin = origin(args);
    double x = board.x(origin);
    double y = board.y(origin);
    double length = Math.hypot(board.x(aim) - x, board.y(aim) - y);
    double axisX = (board.x(aim) - x) / length;
    double axisY = (board.y(aim) - y) / length;
    double slope = Math.max(Math.abs(axisX), Math.abs(axisY));
    int kept = out.size();
    addAround(args, origin, range(args), out);
    for (int i = kept; i < out.size(); i++) {
      double dx = board.x(out.cell(i)) - x;
      double dy = board.y(out.cell(i)) - y;
      if (out.cell(i) != origin
          && covers(dx * axisX + dy * axisY, dy * axisX - dx * axisY, slope)) {
        out.move(i, kept++);
      }
    }
    out.truncate(kept);
  }

  @Override
  protected final boolean fits(EffectArgs args, @Nullable Holder holder, int cell) {
    return super.fits(args, holder, cell) && cell != origin(args);
  }

  @Override
  public final void check(Problems problems) {
    if (!hasRange()) {
      problems.error(
          "", getClass().getSimpleName() + " needs a Range", "add its length, as in Range=\"5\"");
    }
  }
}
