package dev.defsmith.defs.grid;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;

/**
 * A {@link Board} of squares, numbered row by row. A game supplies only its size and terrain. If it
 * overrides the geometry, sight is tested cell by cell, which is slower at long range.
 */
public interface SquareBoard extends Board {
  int width();

  int height();

  boolean blocksSight(int x, int y);

  /** Whether a diagonal is one step, and not two. */
  default boolean hasDiagonalSteps() {
    return false;
  }

  @Override
  default int cellCount() {
    return width() * height();
  }

  @Override
  default int cellAt(int x, int y) {
    return x >= 0 && y >= 0 && x < width() && y < height() ? y * width() + x : NOWHERE;
  }

  default int column(int cell) {
    return cell % width();
  }

  default int row(int cell) {
    return cell / width();
  }

  @Override
  default double x(int cell) {
    return column(cell);
  }

  @Override
  default double y(int cell) {
    return row(cell);
  }

  @Override
  default int distance(int from, int to) {
    int across = Math.abs(column(from) - column(to));
    int down = Math.abs(row(from) - row(to));
    return hasDiagonalSteps() ? Math.max(across, down) : across + down;
  }

  @Override
  default void within(int centre, int distance, Selection out) {
    int width = width();
    int reach = Math.min(distance, width + height());
    int column = column(centre);
    int row = row(centre);
    for (int y = Math.max(0, row - reach); y <= Math.min(height() - 1, row + reach); y++) {
      int half = hasDiagonalSteps() ? reach : reach - Math.abs(y - row);
      for (int x = Math.max(0, column - half); x <= Math.min(width - 1, column + half); x++) {
        out.add(y * width + x);
      }
    }
  }

  /**
   * Walks a Bresenham line, always from the lower cell, so that sight is mutual. The ends do not
   * block.
   */
  @Override
  default boolean hasLineOfSight(int from, int to) {
    int x = column(Math.min(from, to));
    int y = row(Math.min(from, to));
    int endX = column(Math.max(from, to));
    int endY = row(Math.max(from, to));
    int across = Math.abs(endX - x);
    int down = endY - y;
    int error = across - down;
    for (int steps = Math.max(across, down); steps > 1; steps--) {
      int doubled = 2 * error;
      if (doubled > -down) {
        error -= down;
        x += Integer.signum(endX - x);
      }
      if (doubled < across) {
        error += across;
        y++;
      }
      if (blocksSight(x, y)) {
        return false;
      }
    }
    return true;
  }
}
