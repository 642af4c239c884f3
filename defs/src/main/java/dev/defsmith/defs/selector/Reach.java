package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.grid.Sight;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** How far a selector reaches: its origin, its ranges, and whether it needs a line of sight. */
abstract class Reach {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  @DefDoc("Where ranges are measured from; the owner by default.")
  @XmlAttribute
  private @Nullable Where from;

  @DefDoc("The greatest distance, rounded down.")
  @XmlAttribute
  private @Nullable Formula range;

  @DefDoc("The least distance, rounded down.")
  @XmlAttribute
  private @Nullable Formula minRange;

  @DefDoc(
      "Whether a candidate must be in line of sight. For a shape, walls also shield what it covers.")
  @XmlAttribute
  private boolean sight;

  protected final boolean hasRange() {
    return range != null;
  }

  protected final boolean needsSight() {
    return sight;
  }

  /** The cell from which it measures, or {@link Board#NOWHERE}. */
  protected final int origin(EffectArgs args) {
    return from == null ? args.owner().cell() : from.cell(args);
  }

  protected int range(EffectArgs args) {
    return range == null ? UNLIMITED : whole(range, args);
  }

  protected final void cellsInRange(EffectArgs args, Selection out) {
    GameMap map = args.map();
    int origin = origin(args);
    if (map != null && origin != Board.NOWHERE) {
      map.board().within(origin, range(args), out);
    }
  }

  final boolean hasMinRange() {
    return minRange != null;
  }

  /**
   * Keeps the picks that are at a right distance and in sight. What is carried is always in reach.
   *
   * @param inRange whether they come from {@link #cellsInRange}, so that none is too far
   */
  final void keepInReach(EffectArgs args, Selection picks, boolean inRange) {
    int most = range(args);
    int least = minRange == null ? 0 : whole(minRange, args);
    GameMap map = args.map();
    if (least > 0 || (!inRange && (most != UNLIMITED || sight))) {
      keepBetween(least, most, map, origin(args), picks);
    }
    if (sight && map != null && origin(args) != Board.NOWHERE) {
      Sight.keepVisible(map.board(), origin(args), most, picks, 0);
    }
  }

  static int whole(Formula formula, EffectArgs args) {
    return (int) Numbers.floor(formula.number(args));
  }

  private static void keepBetween(
      int least, int most, @Nullable GameMap map, int origin, Selection picks) {
    int kept = 0;
    for (int i = 0; i < picks.size(); i++) {
      Holder holder = picks.holder(i);
      if (holder != null && holder.carrier() != null) {
        picks.set(kept++, holder, Board.NOWHERE);
      } else if (map != null && origin != Board.NOWHERE && picks.cell(i) != Board.NOWHERE) {
        int distance = map.board().distance(origin, picks.cell(i));
        if (distance >= least && distance <= most) {
          picks.move(i, kept++);
        }
      }
    }
    picks.truncate(kept);
  }
}
