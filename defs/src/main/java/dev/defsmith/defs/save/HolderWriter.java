package dev.defsmith.defs.save;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Strings;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Internals;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.StatState;
import dev.defsmith.defs.world.Watcher;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefRef;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes down what only holders have: identity, place, stats and cooldowns. */
final class HolderWriter {
  private final Hosts hosts;
  private final Consumer<Holder> written;
  private final Set<Clock> clocks;
  private final Map<String, Watcher> combos;

  /** How many things lie beneath each one in the cells that have been looked at. */
  private final Map<Holder, Integer> heights = new HashMap<>();

  /**
   * @param written hears of each map that a holder is on
   */
  HolderWriter(World world, Hosts hosts, Consumer<Holder> written) {
    this.hosts = hosts;
    this.written = written;
    this.clocks = Set.copyOf(Timers.clocks(world));
    this.combos = world.system(Modifiers.class).combos();
  }

  /**
   * @param kept what could not be restored to it
   */
  SavedHolder write(Holder holder, @Nullable SavedHolder kept) {
    checkState(
        clocks.contains(holder.clock()),
        "%s cannot be saved, as its clock is not from World.clock",
        holder);
    SavedHolder saved = new SavedHolder();
    saved.id = holder.id();
    saved.name = Strings.emptyToNull(Internals.givenName(holder));
    saved.team = Strings.emptyToNull(holder.team());
    saved.dead = holder.isDead() ? true : null;
    saved.destroyed = holder.isLive() ? null : true;
    saved.clock = Strings.emptyToNull(holder.clock().name());
    StatState stats = StatState.of(holder);
    saved.stats = byId(stats.values());
    saved.changedAt = byId(stats.changedAt());
    saved.gates = SavedGate.of(holder.gateStates());
    saved.combos = alarms(holder);
    host(holder, saved);
    place(holder, saved);
    if (kept != null) {
      saved.stats = Capture.merged(saved.stats, kept.stats);
      saved.changedAt = Capture.merged(saved.changedAt, kept.changedAt);
      saved.gates = Capture.merged(saved.gates, kept.gates);
      saved.host = holder.host(Object.class).isPresent() ? saved.host : kept.host;
      if (saved.map == null && holder.carrier() == null) {
        saved.map = kept.map;
        saved.cell = kept.cell;
        saved.above = kept.above;
      }
    }
    return saved;
  }

  private void host(Holder holder, SavedHolder saved) {
    Object host =
        holder instanceof GameMap map ? map.board() : holder.host(Object.class).orElse(null);
    saved.host = host == null ? null : hosts.idOf(host).orElse(null);
    if (holder instanceof GameMap map && saved.host == null) {
      checkState(
          host instanceof SquareGrid,
          "the board of %s needs an id; give Save.of a Hosts that knows this %s",
          map,
          map.board().getClass().getName());
      saved.grid = SavedGrid.of((SquareGrid) map.board());
    }
  }

  private void place(Holder holder, SavedHolder saved) {
    GameMap map = holder.map();
    if (map == null || map == holder || holder.carrier() != null) {
      return;
    }
    written.accept(map);
    saved.map = map.id();
    saved.cell = holder.cell();
    if (!holder.isUnit() && !heights.containsKey(holder)) {
      List<Holder> pile = map.things(holder.cell());
      for (int i = 0; pile.size() > 1 && i < pile.size(); i++) {
        heights.put(pile.get(i), i);
      }
    }
    int height = heights.getOrDefault(holder, 0);
    saved.above = height == 0 ? null : height;
  }

  private Map<String, SavedTimer> alarms(Holder holder) {
    Map<String, SavedTimer> alarms = new LinkedHashMap<>();
    combos.forEach(
        (id, combo) -> {
          Timer alarm = Internals.alarm(holder, combo);
          if (alarm != null) {
            alarms.put(id, SavedTimer.of(alarm, ""));
          }
        });
    return alarms;
  }

  private static <V> Map<String, V> byId(Map<DefRef<StatDef>, V> values) {
    Map<String, V> byId = new LinkedHashMap<>();
    values.forEach((stat, value) -> byId.put(stat.id(), value));
    return byId;
  }
}
