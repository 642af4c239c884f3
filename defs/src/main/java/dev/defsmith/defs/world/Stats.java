package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stats of one holder. A layered stat is always computed afresh from its base and its layers,
 * so removing a layer restores the earlier value exactly. A pool just holds its value.
 */
public final class Stats {
  private final Holder holder;
  StatTable table;

  /** For each stat its value, or NaN if that must be computed, and then its base. */
  double[] cells;

  /** When each decaying pool last changed. */
  long @Nullable [] changedAt;

  /** Null until it has had a layer. */
  @Nullable Layers layers;

  Stats(Holder holder, StatTable table) {
    this.holder = holder;
    this.table = table;
    this.cells = table.untouched;
  }

  public double get(DefRef<StatDef> stat) {
    return get(table.slot(stat));
  }

  /** A layered stat without its layers, or the content of a pool. */
  public double base(DefRef<StatDef> stat) {
    return table.slot(stat).pool ? get(stat) : cells[2 * stat.index() + 1];
  }

  /** Sets a pool, within its limits, or the base of a layered stat. The dead get no health. */
  public void set(DefRef<StatDef> stat, double value) {
    checkArgument(Double.isFinite(value), "a stat must be a finite number");
    StatSlot slot = table.slot(stat);
    if (slot != table.health) {
      write(slot, value);
    } else if (!holder.isDead()) {
      write(slot, value);
      holder.world().combat.checkDeath(holder);
    }
    holder.world().calls().settle();
  }

  public void add(DefRef<StatDef> stat, double amount) {
    set(stat, base(stat) + amount);
  }

  /** The lowest value that the stat can have now. */
  public double min(DefRef<StatDef> stat) {
    return min(table.slot(stat));
  }

  /** The highest value that the stat can have now. */
  public double max(DefRef<StatDef> stat) {
    return max(table.slot(stat), Double.POSITIVE_INFINITY);
  }

  public Explanation explain(DefRef<StatDef> stat) {
    List<Explanation.Line> lines = new ArrayList<>();
    double value = table.slot(stat).pool ? get(stat) : layered(table.slot(stat), lines);
    return new Explanation(stat, base(stat), List.copyOf(lines), value);
  }

  /** Whether every base and pool is the same as in another holder. */
  public boolean hasBasesOf(Stats other) {
    return cells == other.cells
        || table.all.stream().allMatch(slot -> base(slot.ref) == other.base(slot.ref));
  }

  boolean isUntouched() {
    return cells == table.untouched;
  }

  /** The tick of the last change to a decaying pool, from which it lingers and decays. */
  long changedAt(DefRef<StatDef> stat) {
    return changedAt == null ? 0 : changedAt[stat.index()];
  }

  double get(StatSlot slot) {
    double value = cells[2 * slot.index];
    if (!Double.isNaN(value)) {
      return value;
    }
    return slot.plainPool && !holder.mayOverflow && !isUntouched() ? stored(slot) : compute(slot);
  }

  /** Every change to a base or a pool goes through here but a plain loss of health. */
  void write(StatSlot slot, double value) {
    own();
    store(slot, value);
    changed(slot);
  }

  void hold(Layer layer) {
    own();
    layers = layers == null ? new Layers(holder) : layers;
    layers.add(layer);
  }

  void invalidate(Layer layer) {
    cells[2 * layer.stat().index()] = Double.NaN;
    changed(table.slot(layer.stat()));
  }

  /** Cuts the pools down to limits that have moved. */
  void clampPools() {
    trustPools();
    for (int i = 0; i < table.all.size(); i++) {
      StatSlot slot = table.all.get(i);
      if (slot.pool && capped(slot) != uncapped(slot)) {
        set(slot.ref, capped(slot));
      }
    }
  }

  /** Takes the pools to be within their limits, unless one can move with nobody being told. */
  void trustPools() {
    holder.mayOverflow = table.hasRestlessLimit || (layers != null && layers.areRestless());
  }

  void shiftTime(long ticks) {
    for (int i = 0; changedAt != null && i < changedAt.length; i++) {
      changedAt[i] += ticks;
    }
  }

  /** A pool is copied as it is, since the stats that its limits read may come later. */
  void copyFrom(Stats other) {
    if (!other.isUntouched()) {
      own();
      table.all.forEach(slot -> put(slot, other.stored(slot)));
      changedAt = other.changedAt == null ? null : other.changedAt.clone();
      table.all.forEach(this::changed);
    }
  }

  /** The base, or what a pool held when it last changed. */
  double stored(StatSlot slot) {
    return slot.inHolder ? holder.health : cells[2 * slot.index + 1];
  }

  /** Sets what {@link #stored} gives, as it is. */
  void put(StatSlot slot, double value) {
    if (slot.inHolder) {
      holder.health = value;
    } else {
      cells[2 * slot.index] = slot.plainPool && !slot.hasMovingLimit ? value : Double.NaN;
      cells[2 * slot.index + 1] = value;
    }
  }

  void setChangedAt(StatSlot slot, long tick) {
    changedAt = changedAt == null ? new long[cells.length / 2] : changedAt;
    changedAt[slot.index] = tick;
  }

  void changed(StatSlot slot) {
    if (slot.watched || holder.observed) {
      signal(slot);
    }
  }

  void signal(StatSlot slot) {
    holder.signal(slot.ref);
    for (int i = 0; i < slot.limited.size(); i++) {
      StatSlot limited = slot.limited.get(i);
      if (limited.pool) {
        // It waits, so that changing one armour for another costs no health.
        holder.mayOverflow = true;
        holder.world().calls().defer(holder, Holder.CLAMP_POOLS);
      } else {
        changed(limited);
      }
    }
  }

  /** Gives it cells of its own, in which the pools start. */
  void own() {
    if (isUntouched()) {
      cells = cells.clone();
      for (StatSlot slot : table.all) {
        if (slot.pool) {
          store(slot, full(slot));
        }
      }
    }
  }

  /** What a pool starts with, unless its holder's def says otherwise. */
  double full(StatSlot slot) {
    return slot.def.initial().orElse(slot.decays ? 0 : max(slot, 0));
  }

  /** Sets a base, or a pool within its limits, and tells nobody. */
  void store(StatSlot slot, double value) {
    // Ten losses of 0.1 must empty a pool of 1, whatever their last bits are.
    double stored = slot.pool ? bound(slot, Numbers.compare(value, 0) == 0 ? 0 : value) : value;
    put(slot, stored);
    if (slot.decays && (changedAt != null || stored != 0 || slot.startsDecaying)) {
      setChangedAt(slot, holder.clock().now());
    }
  }

  private double compute(StatSlot slot) {
    if (!slot.pool) {
      return layered(slot, null);
    }
    return slot.hasMovingLimit && holder.mayOverflow ? capped(slot) : uncapped(slot);
  }

  /** While its limits are computed, a pool reads as its content. */
  private double capped(StatSlot slot) {
    double content = uncapped(slot);
    double cached = cells[2 * slot.index];
    cells[2 * slot.index] = content;
    try {
      return bound(slot, content);
    } finally {
      cells[2 * slot.index] = cached;
    }
  }

  private double uncapped(StatSlot slot) {
    own();
    if (!slot.decays) {
      return stored(slot);
    }
    double idle = Clock.units(holder.clock().now() - changedAt(slot.ref)) - slot.def.linger();
    double left = stored(slot) - slot.def.decay() * Math.max(0, idle);
    return slot.def.round().apply(Math.max(min(slot), left));
  }

  /** While its limits are computed, a stat reads as the value beneath them. */
  private double layered(StatSlot slot, @Nullable List<Explanation.Line> lines) {
    own();
    int cell = 2 * slot.index;
    double value = cells[cell + 1];
    try {
      cells[cell] = layers == null ? value : layers.apply(slot, value, lines);
      value = bound(slot, cells[cell]);
    } finally {
      cells[cell] = Double.NaN;
    }
    if (!slot.hasMovingLimit && (layers == null || layers.areSteady(slot))) {
      cells[cell] = value;
    }
    return value;
  }

  private double bound(StatSlot slot, double value) {
    return slot.def
        .round()
        .apply(Math.max(min(slot), Math.min(max(slot, Double.POSITIVE_INFINITY), value)));
  }

  private double min(StatSlot slot) {
    return limit(slot.def.min(), slot.decays ? 0 : Double.NEGATIVE_INFINITY);
  }

  private double max(StatSlot slot, double otherwise) {
    return slot.capacity != null ? get(slot.capacity) : limit(slot.def.max(), otherwise);
  }

  private double limit(@Nullable Formula limit, double otherwise) {
    if (limit == null) {
      return otherwise;
    }
    double constant = limit.constantOr(Double.NaN);
    return Double.isNaN(constant) ? holder.evaluate(limit, holder, otherwise) : constant;
  }
}
