package dev.defsmith.defs.selector;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Covers a cone. */
@DefDoc("A cone from the origin toward the square that is aimed at, as long as Range.")
public final class ConeTarget extends RayTarget implements Linkable {
  @DefDoc("Its whole width, in degrees.")
  @DefBounds(min = 1, max = 360)
  @XmlAttribute
  private double angle = 90;

  private transient double cosine;

  @Override
  public void link(Link link) {
    cosine = StrictMath.cos(Math.toRadians(angle / 2));
  }

  @Override
  boolean covers(double along, double aside, Axis axis) {
    return Numbers.compare(along, cosine * Math.sqrt(along * along + aside * aside)) >= 0;
  }
}
