package dev.defsmith.defs.world;

import org.jspecify.annotations.Nullable;

/**
 * One thing that can be aimed at: a holder, a cell, or a holder in its cell.
 *
 * @param cell {@link Board#NOWHERE} for something that is on no square, such as a carried item
 */
public record Pick(@Nullable Holder holder, int cell) {
  public static Pick of(Holder holder) {
    return new Pick(holder, holder.carrier() == null ? holder.cell() : Board.NOWHERE);
  }

  public static Pick of(int cell) {
    return new Pick(null, cell);
  }
}
