package dev.defsmith.defs.grid;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;

/** Lines of sight from one cell to many, on any board. */
public final class Sight {
  private Sight() {}

  /** Adds the cells that a centre sees within a distance, in the order of their numbers. */
  public static void addVisible(Board board, int centre, int distance, Selection out) {
    if (board instanceof SquareGrid grid && grid.view.pays(distance, Integer.MAX_VALUE)) {
      grid.view.addVisible(centre, distance, out);
    } else {
      int first = out.size();
      board.within(centre, distance, out);
      keepVisible(board, centre, distance, out, first);
    }
  }

  /**
   * Drops the picks, from an index on, that the origin does not see. Those on no cell stay.
   *
   * @param reach a distance from the origin that none of them exceeds
   */
  public static void keepVisible(Board board, int origin, int reach, Selection picks, int first) {
    if (board instanceof SquareGrid grid && grid.view.pays(reach, picks.size() - first)) {
      grid.view.keepVisible(origin, reach, picks, first);
      return;
    }
    int kept = first;
    for (int i = first; i < picks.size(); i++) {
      if (picks.cell(i) == Board.NOWHERE || board.hasLineOfSight(origin, picks.cell(i))) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }
}
