package dev.defsmith.defs.world;

import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What sets the stats of a holder apart from its def. A stat that still has the number which the
 * def gives it is left out, and so follows a change to the def.
 *
 * @param values bases, and the contents of pools
 * @param changedAt the ticks from which decaying pools linger and decay
 */
public record StatState(Map<DefRef<StatDef>, Double> values, Map<DefRef<StatDef>, Long> changedAt) {
  private static final StatState NONE = new StatState(Map.of(), Map.of());

  public static StatState of(Holder holder) {
    Stats stats = holder.stats();
    if (stats.isUntouched()) {
      return NONE;
    }
    StatState state = new StatState(new LinkedHashMap<>(), new LinkedHashMap<>());
    double[] starts = stats.table.starts(holder.props());
    for (StatSlot slot : stats.table.all) {
      double value = stats.stored(slot);
      if (Double.compare(value, starts[slot.index]) != 0) {
        state.values.put(slot.ref, value);
      }
      if (slot.decays && stats.changedAt != null && (value != 0 || slot.def.min() != null)) {
        state.changedAt.put(slot.ref, stats.changedAt(slot.ref));
      }
    }
    return state;
  }

  /**
   * Lays the stats out for today's table and def. It runs no formula and tells no watcher.
   *
   * @return the stats that are new to the holder and need a formula, for {@link StartingStats#set}
   */
  List<StatSlot> applyTo(Holder holder, HolderDef<?> def) {
    Stats stats = holder.stats();
    StatTable table = holder.world().stats;
    boolean plain =
        values.isEmpty()
            && changedAt.isEmpty()
            && def.stats().isEmpty()
            && stats.isUntouched()
            && !table.decaysAtOnce(holder);
    stats.table = table;
    stats.cells = plain ? table.untouched : table.untouched.clone();
    stats.changedAt = null;
    holder.health = 0;
    if (plain) {
      return List.of();
    }
    List<StatSlot> open = new ArrayList<>(0);
    double[] starts = table.starts(def);
    for (StatSlot slot : table.all) {
      double value = values.getOrDefault(slot.ref, starts[slot.index]);
      if (Double.isNaN(value)) {
        open.add(slot);
      } else {
        stats.put(slot, value);
      }
      Long tick = changedAt.get(slot.ref);
      if (slot.decays && (tick != null || value != 0 || slot.startsDecaying)) {
        stats.setChangedAt(slot, tick != null ? tick : holder.clock().now());
      }
    }
    return open;
  }
}
