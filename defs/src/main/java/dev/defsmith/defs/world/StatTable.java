package dev.defsmith.defs.world;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The stats of one load, by slot, and the values that an untouched holder shares. */
final class StatTable {
  final List<StatSlot> all = new ArrayList<>();

  /** See {@link Stats}. */
  final double[] untouched;

  final StatSlot health;

  /** Whether a limit asks the map or another unit, or reads a decaying pool. */
  final boolean hasRestlessLimit;

  private final boolean startsDecaying;
  private final StatSlot[] slots;

  private final IdentityHashMap<HolderDef<?>, double[]> starts = new IdentityHashMap<>();

  /**
   * @param earlier the slots before a reload. A removed stat keeps its own, as the aspects of
   *     removed defs may go on using it.
   */
  StatTable(Defs defs, List<StatSlot> earlier) {
    Set<DefRef<StatDef>> refs = new LinkedHashSet<>();
    defs.all(StatDef.class).forEach(def -> collect(def, defs, refs));
    earlier.forEach(slot -> refs.add(slot.ref));
    int size = 0;
    for (DefRef<StatDef> ref : refs) {
      StatSlot slot = new StatSlot(ref);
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
    hasRestlessLimit =
        all.stream().flatMap(slot -> slot.def.limits().stream()).anyMatch(Layer::isRestless);
    startsDecaying = all.stream().anyMatch(slot -> slot.startsDecaying);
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

  /**
   * The stat that an entry of a def's {@code Stats} sets. A def that gives a pool and not its
   * capacity means a full pool of that size.
   */
  StatSlot setBy(HolderDef<?> def, DefRef<StatDef> entry) {
    StatSlot slot = slot(entry);
    DefRef<StatDef> capacity = slot.capacity;
    return capacity != null
            && !def.stats().containsKey(capacity)
            && !slot.decays
            && slot.def.initial().isEmpty()
        ? slot(capacity)
        : slot;
  }

  /**
   * Whether a holder has a pool that decays from its creation on, and so is never untouched. Things
   * have none unless they have stats, or a stat such as hunger would keep all items from stacking.
   */
  boolean decaysAtOnce(Holder holder) {
    return startsDecaying && holder.isUnit();
  }

  Map<StatSlot, Formula> formulas(HolderDef<?> def) {
    Map<StatSlot, Formula> formulas = new HashMap<>();
    def.stats().forEach((stat, formula) -> formulas.put(setBy(def, stat), formula));
    return formulas;
  }

  /** Where each stat starts in a holder of that def, by index; NaN if that must be computed. */
  double[] starts(HolderDef<?> def) {
    return starts.computeIfAbsent(
        def,
        unused -> {
          double[] values = new double[slots.length];
          for (StatSlot slot : all) {
            values[slot.index] = slot.def.initial().orElse(slot.plainPool ? Double.NaN : 0);
          }
          formulas(def)
              .forEach((slot, formula) -> values[slot.index] = formula.constantOr(Double.NaN));
          def.stats()
              .forEach((stat, formula) -> values[stat.index()] = formula.constantOr(Double.NaN));
          // No edit to a def kills, or gives health to the dead.
          values[health.index] = values[health.index] > 0 ? values[health.index] : Double.NaN;
          return values;
        });
  }

  @SuppressWarnings("ReferenceEquality") // An equal reference of another load has another index.
  StatSlot slot(DefRef<?> stat) {
    StatSlot slot = stat.index() < slots.length ? slots[stat.index()] : null;
    if (slot == null || slot.ref != stat) {
      throw new IllegalArgumentException(
          stat + " is from another load than this world; look it up in world.defs()");
    }
    return slot;
  }

  /** Adds a stat after those that its limits read, as pools are filled in this order. */
  private static void collect(StatDef def, Defs defs, Set<DefRef<StatDef>> refs) {
    if (refs.contains(defs.ref(def))) {
      return;
    }
    for (Formula limit : def.limits()) {
      for (DefRef<?> read : limit.reads()) {
        if (read.get() instanceof StatDef other && !other.id().equals(def.id())) {
          collect(other, defs, refs);
        }
      }
    }
    refs.add(defs.ref(def));
  }
}
