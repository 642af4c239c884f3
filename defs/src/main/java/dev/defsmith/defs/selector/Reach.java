package dev.defsmith.defs.selector;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.grid.Sight;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** How far a selector reaches: its origin, its ranges, and whether it needs a line of sight. */
abstract class Reach implements Checked {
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

  @Override
  public void check(Problems problems) {
    double least = minRange == null ? 0 : minRange.literalOr(0);
    if (range != null && Math.floor(range.literalOr(UNLIMITED)) < Math.max(0, Math.floor(least))) {
      problems.warning(
          "range", "no square is in this range", "make Range at least 0, and at least MinRange");
    }
  }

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

  /** Adds the cells that are near a centre and, if it needs sight, not shielded from it. */
  protected final void addAround(EffectArgs args, int centre, int radius, Selection out) {
    Board board = requireNonNull(args.map()).board();
    if (sight) {
      Sight.addVisible(board, centre, radius, out);
    } else {
      board.within(centre, radius, out);
    }
  }

  final boolean hasMinRange() {
    return minRange != null;
  }

  /** Fills an empty selection with all the cells that {@link #keepInReach} would keep. */
  final void cellsInReach(EffectArgs args, Selection out) {
    int origin = origin(args);
    if (args.map() != null && origin != Board.NOWHERE) {
      addAround(args, origin, range(args), out);
      dropTooNear(args, origin, out);
    }
  }

  /** As {@link #cellsInReach}, for the units around an origin on that map. */
  final void unitsInReach(EffectArgs args, GameMap map, int origin, Selection out) {
    int most = range(args);
    map.unitsWithin(origin, most, out);
    if (sight) {
      Sight.keepVisible(map.board(), origin, most, out, 0);
    }
    dropTooNear(args, origin, out);
  }

  /**
   * Keeps the picks that are at a right distance and in sight. What is carried is always in reach.
   */
  final void keepInReach(EffectArgs args, Selection picks) {
    int most = range(args);
    int least = minRange == null ? 0 : whole(minRange, args);
    if (most == UNLIMITED && least == 0 && !sight) {
      return;
    }
    GameMap map = args.map();
    int origin = origin(args);
    keepBetween(least, most, map, origin, picks);
    if (sight && map != null && origin != Board.NOWHERE) {
      Sight.keepVisible(map.board(), origin, most, picks, 0);
    }
  }

  static int whole(Formula formula, EffectArgs args) {
    return (int) Numbers.floor(formula.number(args));
  }

  private void dropTooNear(EffectArgs args, int origin, Selection picks) {
    if (minRange != null) {
      keepBetween(whole(minRange, args), UNLIMITED, args.map(), origin, picks);
    }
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
