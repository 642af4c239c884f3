package dev.defsmith.defs.selector;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Picks a unit. Without a range it needs no map. */
@DefDoc("A unit in range, the owner included unless If or MinRange leaves it out.")
public final class UnitTarget extends Selector {
  @DefDoc("Whether it picks the dead instead of the living.")
  @XmlAttribute
  private boolean dead;

  @Override
  protected boolean picksHolders() {
    return true;
  }

  @Override
  protected void gather(EffectArgs args, Selection out) {
    GameMap map = args.map();
    if (map != null) {
      map.unitsWithin(origin(args), range(args), out);
    } else if (!hasRange()) {
      args.world().holders().forEach(holder -> out.add(holder, Board.NOWHERE));
    }
  }

  /** Looks at the map first, so that no unit out of reach need be fetched from memory. */
  @Override
  void gatherInReach(EffectArgs args, Selection out) {
    GameMap map = args.map();
    int origin = map == null ? Board.NOWHERE : origin(args);
    if (map == null || origin == Board.NOWHERE) {
      super.gatherInReach(args, out);
    } else {
      unitsInReach(args, map, origin, out);
      keepFitting(args, out);
    }
  }

  @Override
  protected boolean fits(EffectArgs args, @Nullable Holder holder, int cell) {
    return holder != null
        && holder.isUnit()
        && holder.isLive()
        && holder.isDead() == dead
        && holder.map() == args.map();
  }
}
