package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefDoc;

/** Covers a line that is one cell wide. */
@DefDoc("A line from the origin through the square that is aimed at, as long as Range.")
public final class LineTarget extends RayTarget {
  @Override
  boolean covers(double along, double aside, double slope) {
    // A half-open band of this width holds one cell of each row, or of each column.
    return along > 0
        && Numbers.compare(aside, -slope / 2) >= 0
        && Numbers.compare(aside, slope / 2) < 0;
  }
}
