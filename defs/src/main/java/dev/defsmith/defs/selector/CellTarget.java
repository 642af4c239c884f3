package dev.defsmith.defs.selector;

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
  final void gatherInReach(EffectArgs args, Selection out) {
    cellsInReach(args, out);
    keepFitting(args, out);
  }
}
