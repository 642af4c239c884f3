package dev.defsmith.defs.grid;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.patches.weave.Patcher;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a cell sees, found by casting shadows, with exactly the results of {@link
 * SquareBoard#hasLineOfSight}. In each octant, that line is {@code round(slope * depth)} cells to
 * the side at each depth, so a wall shades the slopes that round to it.
 */
final class FieldOfView {
  /** Bounds the recursion, and keeps any two slopes further apart than {@link #NUDGE}. */
  private static final int MAX_REACH = 1000;

  private static final double NUDGE = 1e-9;

  private static final Set<String> GEOMETRY =
      Set.of("hasLineOfSight", "distance", "within", "column", "row");

  /** Whether a class of board leaves its geometry to {@link SquareBoard}. */
  private static final ClassValue<Boolean> PLAIN =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .filter(method -> GEOMETRY.contains(method.getName()))
              .allMatch(method -> method.getDeclaringClass() == SquareBoard.class);
        }
      };

  private final SquareBoard board;
  private final int originX;
  private final int originY;
  private final int reach;
  private final BitSet seen = new BitSet();

  /** The cell that bit 0 stands for, so that a small view of a large board stays small. */
  private final int firstCell;

  private int signX;
  private int signY;

  /** Whether depth runs along y in the present octant. */
  private boolean steep;

  FieldOfView(SquareBoard board, int origin, int reach) {
    this.board = board;
    this.reach = reach;
    originX = board.column(origin);
    originY = board.row(origin);
    firstCell = Math.max(0, originY - reach) * board.width();
    seen.set(origin - firstCell);
    for (int octant = 0; octant < 8; octant++) {
      signX = (octant & 1) == 0 ? 1 : -1;
      signY = (octant & 2) == 0 ? 1 : -1;
      steep = octant >= 4;
      light(1, -NUDGE, 1 + NUDGE);
    }
  }

  /**
   * Null if a game or a mod has changed the geometry, or a line to each of so few cells costs less.
   */
  static @Nullable FieldOfView ifWorthwhile(Board board, int origin, int distance, int cells) {
    if (distance <= 1 || !(board instanceof SquareBoard squares)) {
      return null;
    }
    int reach = Math.min(distance, squares.width() + squares.height());
    return reach <= MAX_REACH
            && cells > 4 * reach
            && PLAIN.get(board.getClass())
            && !Patcher.isPatched(SquareBoard.class)
        ? new FieldOfView(squares, origin, reach)
        : null;
  }

  /** The cell must be within its reach. */
  boolean contains(int cell) {
    return seen.get(cell - firstCell);
  }

  void addTo(Selection out) {
    for (int bit = seen.nextSetBit(0); bit >= 0; bit = seen.nextSetBit(bit + 1)) {
      out.add(firstCell + bit);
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
