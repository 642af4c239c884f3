package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Problems;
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
  public void check(Problems problems) {
    super.check(problems);
    if (radius.literalOr(0) < 0) {
      problems.warning(
          "radius", "a ball with a negative Radius covers nothing", "write 0 for one square");
    }
    if (hasMinRange() && !hasRange() && !hasFixedAim()) {
      problems.error(
          "minRange",
          "MinRange limits where a ball is aimed, and this one is centred",
          "for a ring, use a CellTarget with Range, MinRange and Ask=\"false\"");
    }
  }

  @Override
  protected int range(EffectArgs args) {
    return hasRange() || hasFixedAim() ? super.range(args) : 0;
  }
}
