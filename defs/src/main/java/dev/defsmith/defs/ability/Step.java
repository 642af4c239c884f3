package dev.defsmith.defs.ability;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Pick;
import java.util.List;
import java.util.Optional;

/**
 * One targeting step, as a UI needs it.
 *
 * @param candidates what can be picked
 * @param highlight the cells to show: those in range, or those covered if it does not ask
 * @param ask whether the player must pick
 * @param more whether another step follows
 */
public record Step(List<Pick> candidates, List<Integer> highlight, boolean ask, boolean more) {
  /** The candidate that a click on a cell means, if any. */
  public Optional<Pick> at(int cell) {
    return candidates.stream()
        .filter(pick -> cell != Board.NOWHERE && pick.cell() == cell)
        .findFirst();
  }
}
