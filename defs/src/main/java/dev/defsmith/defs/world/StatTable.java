package dev.defsmith.defs.world;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;

/** The stats of one load, by slot, and the values that an untouched holder shares. */
final class StatTable {
  final List<StatSlot> all = new ArrayList<>();

  /** See {@link Stats}. */
  final double[] untouched;

  final StatSlot health;
  private final StatSlot[] slots;

  StatTable(Defs defs) {
    int size = 0;
    for (StatDef def : defs.all(StatDef.class)) {
      StatSlot slot = new StatSlot(defs.ref(def));
      all.add(slot);
      size = Math.max(size, slot.index + 1);
    }
    slots = new StatSlot[size];
    untouched = new double[2 * size];
    for (StatSlot slot : all) {
      slots[slot.index] = slot;
      boolean plain =
          slot.def.limits().isEmpty() && slot.def.round() == StatDef.Rounding.NONE && !slot.pool;
      untouched[2 * slot.index + 1] = slot.def.initial().orElse(0);
      untouched[2 * slot.index] = plain ? slot.def.initial().orElse(0) : Double.NaN;
    }
    health = slots[defs.ref(CoreDefOf.HEALTH).index()];
    for (StatSlot slot : all) {
      for (Formula limit : slot.def.limits()) {
        for (DefRef<?> read : limit.reads()) {
          if (read.get() instanceof StatDef && read.index() != slot.index) {
            slots[read.index()].limited.add(slot);
            slots[read.index()].watched = true;
          }
        }
      }
    }
  }

  StatSlot slot(DefRef<?> stat) {
    return slot(stat.index());
  }

  StatSlot slot(int index) {
    return slots[index];
  }
}
