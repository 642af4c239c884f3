package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.grid.Sight;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefDoc;
import org.jspecify.annotations.Nullable;

/** Picks a cell. */
@DefDoc("A square in range.")
public class CellTarget extends Selector {
  @Override
  protected final boolean picksHolders() {
    return false;
  }

  @Override
  protected final void gather(EffectArgs args, Selection out) {
    cellsInRange(args, out);
  }

  @Override
  protected boolean fits(EffectArgs args, @Nullable Holder holder, int cell) {
    GameMap map = args.map();
    return map != null && map.contains(cell);
  }

  @Override
  final boolean gathersCellsInRange() {
    return true;
  }

  /** Adds the cells that are near a centre and, if it needs sight, not shielded from it. */
  protected final void addAround(EffectArgs args, int centre, int radius, Selection out) {
    Board board = requireNonNull(args.map()).board();
    int first = out.size();
    board.within(centre, radius, out);
    if (needsSight()) {
      Sight.keepVisible(board, centre, radius, out, first);
    }
  }
}
