package dev.defsmith.defs.grid;

import java.util.BitSet;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;
import java.util.Arrays;

/**
 * Finds all that a cell sees by casting shadows, with exactly the results of {@link
 * SquareBoard#hasLineOfSight}. In each octant, that line is {@code round(slope * depth)} cells to
 * the side at each depth, so a wall shades the slopes that round to it. Its entry points are synchronized, as worlds on several threads can read one grid.
 */
final class FieldOfView {
  /** Bounds the recursion, and keeps any two slopes further apart than {@link #NUDGE}. */
  private static final int MAX_REACH = 1000;

  private static final double NUDGE = 1e-9;

  private final SquareBoard board;
  private final BitSet seen = new BitSet();

  /** The cell that bit 0 stands for, so that a small sweep of a large board stays small. */
  private int firstCell;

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
    return distance > 1 && clip(distance) <= MAX_REACH && count > 4 * clip(distance);
  }

  synchronized void addVisible(int origin, int distance, Selection out) {
    sweep(origin, clip(distance));
    for (int bit = seen.nextSetBit(0); bit >= 0; bit = seen.nextSetBit(bit + 1)) {
      out.add(firstCell + bit);
    }
  }

  synchronized void keepVisible(int origin, int distance, Selection picks, int first) {
    sweep(origin, clip(distance));
    int kept = first;
    for (int i = first; i < picks.size(); i++) {
      int cell = picks.cell(i);
      if (cell == Board.NOWHERE || seen.get(cell - firstCell)) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }

  private int clip(int distance) {
    return Math.min(distance, board.width() + board.height());
  }

  private void sweep(int origin, int distance) {
    originX = board.column(origin);
    originY = board.row(origin);
    reach = distance;
    firstCell = Math.max(0, originY - reach) * board.width();
    seen.clear();
    seen.set(origin - firstCell);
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
          seen.set(y * board.width() + x - firstCell);
        }
        if (board.blocksSight(x, y)) {
          light(depth + 1, low, Math.min(most, (side - 0.5) / depth + lean));
          low = Math.max(low, (side + 0.5) / depth + lean);
        }
      }
    }
  }
}
