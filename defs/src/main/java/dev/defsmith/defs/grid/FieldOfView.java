package dev.defsmith.defs.grid;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;
import java.util.Arrays;

/**
 * Finds all that a cell sees by casting shadows, with exactly the results of {@link
 * SquareBoard#hasLineOfSight}. In each octant, that line is {@code round(slope * depth)} cells to
 * the side at each depth, so a wall shades the slopes that round to it.
 */
final class FieldOfView {
  /** Bounds the recursion, and keeps any two slopes further apart than {@link #NUDGE}. */
  private static final int MAX_REACH = 1000;

  private static final double NUDGE = 1e-9;

  private final SquareBoard board;
  private long[] seen = {};
  private int originX;
  private int originY;
  private int reach;
  private int signX;
  private int signY;

  /** Whether depth runs along y in the present octant. */
  private boolean steep;

  FieldOfView(SquareBoard board) {
    this.board = board;
  }

  /** Whether one sweep costs less than a line to each of that many cells. */
  boolean pays(int distance, int count) {
    return clip(distance) <= MAX_REACH && count > 4 * clip(distance);
  }

  /** Synchronized, as worlds on several threads can read one grid. */
  synchronized void keepVisible(int origin, int distance, Selection picks, int first) {
    sweep(origin, clip(distance));
    int kept = first;
    for (int i = first; i < picks.size(); i++) {
      int cell = picks.cell(i);
      if (cell == Board.NOWHERE || (seen[cell / Long.SIZE] >>> cell & 1) != 0) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }

  private int clip(int distance) {
    return Math.max(0, Math.min(distance, board.width() + board.height()));
  }

  private void sweep(int origin, int distance) {
    originX = board.column(origin);
    originY = board.row(origin);
    reach = distance;
    seen = seen.length > 0 ? seen : new long[board.cellCount() / Long.SIZE + 1];
    int top = Math.max(0, originY - reach) * board.width();
    int bottom = Math.min(board.height(), originY + reach + 1) * board.width();
    Arrays.fill(seen, top / Long.SIZE, bottom / Long.SIZE + 1, 0);
    mark(origin);
    for (int octant = 0; octant < 8; octant++) {
      signX = (octant & 1) == 0 ? 1 : -1;
      signY = (octant & 2) == 0 ? 1 : -1;
      steep = octant >= 4;
      light(1, -NUDGE, 1 + NUDGE);
    }
  }

  /** Marks the cells, from a depth on, whose slopes are between two and shaded by no wall. */
  private void light(int from, double least, double most) {
    int roomX = signX > 0 ? board.width() - 1 - originX : originX;
    int roomY = signY > 0 ? board.height() - 1 - originY : originY;
    int deepest = Math.min(reach, steep ? roomY : roomX);
    // A line that runs midway between two cells leans toward its upper end.
    double lean = signY * NUDGE;
    double low = least;
    for (int depth = from; depth <= deepest && low < most; depth++) {
      int widest =
          Math.min(steep ? roomX : roomY, board.hasDiagonalSteps() ? reach : reach - depth);
      int last = Math.min(widest, (int) (most * depth + 0.5));
      for (int side = (int) (low * depth + 0.5); side <= last; side++) {
        int x = originX + signX * (steep ? side : depth);
        int y = originY + signY * (steep ? depth : side);
        if (low * depth < side && side < most * depth) {
          mark(y * board.width() + x);
        }
        if (board.blocksSight(x, y)) {
          light(depth + 1, low, Math.min(most, (side - 0.5) / depth + lean));
          low = Math.max(low, (side + 0.5) / depth + lean);
        }
      }
    }
  }

  private void mark(int cell) {
    seen[cell / Long.SIZE] |= 1L << cell;
  }
}
