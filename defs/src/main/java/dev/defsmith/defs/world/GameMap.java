package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map: a {@link Board}, who and what is on it, and aspects of its own. */
public class GameMap extends Holder {
  private final BitSet occupied = new BitSet();
  private final Map<Integer, List<Holder>> things = new HashMap<>();
  private @Nullable Holder[] units = {};
  private int unitCount;
  private @Nullable Board board;

  public GameMap(MapDef def) {
    super(def);
  }

  public final Board board() {
    checkState(board != null, "create a map with World.createMap, which gives it a board");
    return requireNonNull(board);
  }

  @Override
  public final GameMap map() {
    return this;
  }

  /** The unit in a cell, or null. */
  public final @Nullable Holder occupant(int cell) {
    return cell == Board.NOWHERE ? null : units[cell];
  }

  /** The feats and items in a cell. */
  public final List<Holder> things(int cell) {
    return things.isEmpty() ? List.of() : List.copyOf(things.getOrDefault(cell, List.of()));
  }

  /** The feat or item that came to a cell last, or null. */
  public final @Nullable Holder topThing(int cell) {
    List<Holder> here = things.isEmpty() ? null : things.get(cell);
    return here == null ? null : here.get(here.size() - 1);
  }

  public final boolean contains(int cell) {
    return cell >= 0 && cell < units.length;
  }

  /** Adds the units at no more than that distance from a cell, in the order of their cells. */
  public final void unitsWithin(int centre, int distance, Selection out) {
    boolean all = distance == Integer.MAX_VALUE;
    if (!all && centre == Board.NOWHERE) {
      return;
    }
    // Look through the units or through the cells, whichever are fewer.
    if (all || unitCount < 2L * distance * distance) {
      for (int cell = occupied.nextSetBit(0); cell >= 0; cell = occupied.nextSetBit(cell + 1)) {
        if (all || board().distance(centre, cell) <= distance) {
          out.add(units[cell], cell);
        }
      }
      return;
    }
    int kept = out.size();
    board().within(centre, distance, out);
    for (int i = kept; i < out.size(); i++) {
      if (units[out.cell(i)] != null) {
        out.set(kept++, units[out.cell(i)], out.cell(i));
      }
    }
    out.truncate(kept);
  }

  /**
   * Whether a holder can be placed in a cell: the terrain allows it, and no other unit is in the
   * way.
   */
  public final boolean canPlace(Holder holder, int cell) {
    return contains(cell)
        && board().isPassable(holder, cell)
        && (!holder.isUnit() || units[cell] == null || units[cell] == holder);
  }

  /**
   * Puts a holder in a cell, from wherever it was. A unit steps on what lies there.
   *
   * @return false if it cannot be placed there; it then stays where it was
   */
  public final boolean place(Holder holder, int cell) {
    checkArgument(holder.isLive() && holder.world() == world(), "%s is not in this world", holder);
    if (!canPlace(holder, cell)) {
      return false;
    }
    world().calls().begin();
    try {
      holder.detach();
      if (holder.map != null && holder.map != this) {
        holder.map.remove(holder);
      }
      int from = lift(holder);
      put(holder, cell);
      board().moved(holder, from, cell);
      world().cue(from == Board.NOWHERE ? Cue.SPAWN : Cue.MOVE, null, holder, 0, "");
      if (holder.isUnit() && from != cell) {
        stepOn(holder, cell);
      }
    } finally {
      world().calls().end();
    }
    return true;
  }

  /** Takes a holder off this map, if it is on it. */
  public final void remove(Holder holder) {
    if (holder.map == this) {
      board().moved(holder, lift(holder), Board.NOWHERE);
    }
  }

  final void put(Holder holder, int cell) {
    holder.map = this;
    holder.cell = cell;
    if (holder.isUnit()) {
      units[cell] = holder;
      occupied.set(cell);
      unitCount++;
    } else {
      things.computeIfAbsent(cell, unused -> new ArrayList<>()).add(holder);
    }
  }

  final void setBoard(Board board) {
    this.board = board;
    units = new Holder[board.cellCount()];
  }

  private void stepOn(Holder unit, int cell) {
    for (Holder thing : things(cell)) {
      if (thing.map == this && thing.cell == cell && units[cell] == unit && !unit.isDead()) {
        try (Event event = world().event(world().ref(CoreDefOf.STEPPED_ON))) {
          event.setSource(unit).setTarget(unit).setItem(thing).raise(thing);
        }
      }
    }
  }

  private int lift(Holder holder) {
    int from = holder.cell;
    if (from != Board.NOWHERE && holder.isUnit()) {
      units[from] = null;
      occupied.clear(from);
      unitCount--;
    } else if (from != Board.NOWHERE) {
      things.computeIfPresent(
          from, (unused, here) -> here.remove(holder) && here.isEmpty() ? null : here);
    }
    holder.map = null;
    holder.cell = Board.NOWHERE;
    return from;
  }
}
