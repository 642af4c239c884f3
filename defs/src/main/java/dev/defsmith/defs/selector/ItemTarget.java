package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Picks something that is no square. */
@DefDoc("An item that somebody carries. With a Range, also an item or feat that lies that near.")
public final class ItemTarget extends Selector {
  @DefDoc("Who carries it; the owner by default.")
  @XmlAttribute
  private @Nullable Who of;

  @Override
  protected boolean picksHolders() {
    return true;
  }

  @Override
  protected void gather(EffectArgs args, Selection out) {
    Holder carrier = carrier(args);
    if (carrier != null) {
      carrier.nested(Holder.class).forEach(item -> out.add(item, Board.NOWHERE));
    }
    Selection near = new Selection();
    highlight(args, near);
    for (int i = 0; i < near.size(); i++) {
      for (Holder thing : requireNonNull(args.map()).things(near.cell(i))) {
        out.add(thing, near.cell(i));
      }
    }
  }

  @Override
  protected boolean fits(EffectArgs args, @Nullable Holder holder, int cell) {
    if (holder == null || !holder.isLive() || holder.isUnit()) {
      return false;
    }
    return holder.carrier() == null
        ? hasRange() && holder.map() == args.map()
        : holder.carrier() == carrier(args);
  }

  private @Nullable Holder carrier(EffectArgs args) {
    return of == null ? args.owner() : of.holder(args);
  }
}
