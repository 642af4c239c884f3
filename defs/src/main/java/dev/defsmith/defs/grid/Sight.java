package dev.defsmith.defs.grid;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Selection;

/** Lines of sight from one cell to many, on any board. */
public final class Sight {
  private Sight() {}

  /** Adds the cells that a centre sees within a distance, in the order of their numbers. */
  public static void addVisible(Board board, int centre, int distance, Selection out) {
    FieldOfView view = FieldOfView.ifWorthwhile(board, centre, distance, Integer.MAX_VALUE);
    if (view != null) {
      view.addTo(out);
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
    FieldOfView view = FieldOfView.ifWorthwhile(board, origin, reach, picks.size() - first);
    int kept = first;
    for (int i = first; i < picks.size(); i++) {
      int cell = picks.cell(i);
      if (cell == Board.NOWHERE
          || (view != null ? view.contains(cell) : board.hasLineOfSight(origin, cell))) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }
}
