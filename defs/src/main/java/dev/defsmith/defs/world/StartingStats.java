package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Gives stats the values that their holder's def asks for. Pools come second, so that they start
 * within the limits that bases and layers have raised.
 */
final class StartingStats {
  private StartingStats() {}

  static void setBases(Holder holder) {
    if (holder.stats().table.decaysAtOnce(holder)) {
      holder.stats().own();
    }
    setFromDef(holder, false);
  }

  /** One that starts with no health is dead, though nobody hears of a death. */
  static void setPools(Holder holder) {
    Stats stats = holder.stats();
    for (StatSlot slot : stats.table.all) {
      if (slot.pool && !stats.isUntouched()) {
        stats.write(slot, stats.full(slot));
      }
    }
    setFromDef(holder, true);
    if (!stats.isUntouched() && stats.get(stats.table.health.ref) <= 0) {
      holder.life = Combat.Life.DEAD;
    }
  }

  /** Starts every stat again. */
  static void reset(Holder holder) {
    for (StatSlot slot : holder.stats().table.all) {
      if (!slot.pool) {
        holder.stats().write(slot, slot.def.initial().orElse(0));
      }
    }
    setBases(holder);
    setPools(holder);
  }

  /** Starts the stats that a save or a reload has left open. */
  static void set(Holder holder, List<StatSlot> open) {
    if (open.isEmpty()) {
      return;
    }
    Map<StatSlot, Formula> formulas = holder.world().stats.formulas(holder.props());
    for (StatSlot slot : open.stream().sorted(Comparator.comparing(each -> each.pool)).toList()) {
      Formula formula = formulas.get(slot);
      if (formula == null) {
        holder.stats().store(slot, holder.stats().full(slot));
      } else {
        write(holder, slot, formula);
      }
    }
  }

  private static void setFromDef(Holder holder, boolean pools) {
    HolderDef<?> def = holder.props();
    def.stats()
        .forEach(
            (stat, formula) -> {
              StatSlot slot = holder.world().stats.setBy(def, stat);
              if (pools == slot.pool) {
                write(holder, slot, formula);
              }
            });
  }

  private static void write(Holder holder, StatSlot slot, Formula formula) {
    holder.stats().write(slot, holder.evaluate(formula, holder, slot.def.initial().orElse(0)));
  }
}
