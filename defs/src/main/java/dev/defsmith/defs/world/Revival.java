package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Assembly;
import dev.defsmith.defs.clock.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Puts saved holders into a new world, without anything that creating them sets off: no dice, no
 * handlers and no cues. Enrol and fill them, {@link #wake} them, and then {@link #finish}.
 */
public final class Revival {
  private final World world;
  private final List<Holder> holders = new ArrayList<>();
  private final List<Clock> clocks = new ArrayList<>();
  private final List<List<StatSlot>> open = new ArrayList<>();
  private final Precedence precedence = new Precedence();
  private final long lastRank;

  public Revival(World world, long lastId, long lastRank) {
    this.world = world;
    this.lastRank = lastRank;
    // The save has whatever a system made in its constructor.
    List.copyOf(world.holders()).forEach(Holder::destroy);
    world.lastId = lastId;
    world.lastRank = lastRank;
    world.calls().begin();
  }

  /** An id that no holder has had. */
  public long newId() {
    return ++world.lastId;
  }

  public void enrol(
      Holder holder, long id, Clock clock, boolean live, boolean dead, StatState stats) {
    holder.settleIn(world, id, clock);
    holder.live = live;
    holder.life = dead ? Combat.Life.DEAD : Combat.Life.ALIVE;
    holders.add(holder);
    clocks.add(clock);
    open.add(stats.applyTo(holder, holder.props()));
    if (!live) {
      world.destroyed.add(holder);
    }
  }

  /**
   * Gives its state to an aspect that is in its tree, after those above it.
   *
   * @param state its {@code leftAt} is the tick from which time has stood still for it
   */
  public void fill(RuleAspect<?> aspect, AspectState state) {
    aspect.setPower(state.power());
    aspect.suspended = state.suspended();
    aspect.leftAt = state.leftAt();
    Arguments.bind(aspect, state.arguments());
    AspectState.setHandlers(aspect, state.handlers());
    precedence.keep(aspect, state.rank());
  }

  public void setBoard(GameMap map, Board board) {
    map.setBoard(board);
    map.setHost(board);
  }

  /** Puts a holder in a cell, whatever its terrain, and on top of what lies there. */
  public void place(Holder holder, GameMap map, int cell) {
    map.put(holder, cell);
    map.board().moved(holder, Board.NOWHERE, cell);
  }

  /** Lets every aspect act again, in its old order. */
  public void wake() {
    holders.stream()
        .filter(Holder::isLive)
        .sorted(Comparator.comparingLong(Holder::id))
        .forEach(holder -> world.holders.put(holder.id(), holder));
    holders.stream().filter(holder -> holder.carrier() == null).forEach(Assembly::announce);
    for (int i = 0; i < holders.size(); i++) {
      // What is carried has just gone on its carrier's clock, though it may have had its own.
      holders.get(i).setClock(clocks.get(i));
      StartingStats.set(holders.get(i), open.get(i));
    }
    precedence.restore(world);
    world.lastRank = lastRank;
    for (Holder holder : world.holders()) {
      for (RuleAspect<?> aspect : Acting.on(holder)) {
        world.lastRank = Math.max(world.lastRank, aspect.rank);
      }
    }
  }

  /** Sorts the watchers of a holder by their old positions. */
  public void sortWatchers(Holder holder, ToIntFunction<Watcher> position) {
    if (holder.watches != null) {
      holder.watches.sort(position);
    }
  }

  /** No watcher is told of all this: the saved world had settled, and a second look could roll. */
  public void finish() {
    world.calls().forget();
    holders.forEach(holder -> holder.stats().trustPools());
    for (Holder holder : holders) {
      if (holder.carrier() == null) {
        holder.restored();
        for (RuleAspect<?> aspect : holder.nested(RuleAspect.class)) {
          aspect.restored();
        }
      }
    }
    Internals.systems(world).forEach(WorldSystem::restored);
    world.calls().end();
  }
}
