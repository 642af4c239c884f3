package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Covers the cells around the one that is aimed at. */
@DefDoc(
    "All squares within a radius of one square. Without a Range it is centred, and does not ask.")
public final class BallTarget extends CellTarget {
  @DefDoc("The radius, rounded down.")
  @DefRequired
  @XmlAttribute
  private Formula radius;

  @Override
  public boolean asks() {
    return hasRange() && super.asks();
  }

  @Override
  public void cover(EffectArgs args, @Nullable Holder holder, int cell, Selection out) {
    addAround(args, cell, whole(radius, args), out);
  }

  @Override
  protected int range(EffectArgs args) {
    return hasRange() || hasFixedAim() ? super.range(args) : 0;
  }
}
