package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Comparator;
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

  private List<Layer> layers = List.of();
  private int movingLayers;

  /** A copy from the table: finding it there would take longer than the rest of a hit. */
  private int healthCell;

  Stats(Holder holder, StatTable table) {
    this.holder = holder;
    this.table = table;
    this.cells = table.untouched;
    this.healthCell = 2 * table.health.index;
  }

  public double get(DefRef<StatDef> stat) {
    return get(stat.index());
  }

  /** A layered stat without its layers, or the content of a pool. */
  public double base(DefRef<StatDef> stat) {
    return table.slot(stat).pool ? get(stat) : cells[2 * stat.index() + 1];
  }

  /** Sets a pool, within its limits, or the base of a layered stat. */
  public void set(DefRef<StatDef> stat, double value) {
    checkArgument(Double.isFinite(value), "a stat must be a finite number");
    StatSlot slot = table.slot(stat);
    write(slot, value);
    if (slot == holder.world().combat.health) {
      holder.world().combat.checkDeath(holder);
    }
    holder.world().calls().settle();
  }

  public void add(DefRef<StatDef> stat, double amount) {
    set(stat, base(stat) + amount);
  }

  /** The lowest value that the stat can have now. */
  public double min(DefRef<StatDef> stat) {
    StatSlot slot = table.slot(stat);
    return limit(slot.def.min(), slot.decays ? 0 : Double.NEGATIVE_INFINITY);
  }

  /** The highest value that the stat can have now. */
  public double max(DefRef<StatDef> stat) {
    return limit(table.slot(stat).def.max(), Double.POSITIVE_INFINITY);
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
  public long changedAt(DefRef<StatDef> stat) {
    return changedAt == null ? 0 : changedAt[stat.index()];
  }

  double get(int index) {
    double value = cells[2 * index];
    return Double.isNaN(value) ? compute(table.slot(index)) : value;
  }

  /** Takes from health if that leaves it above 0 and needs no limit to be computed; else false. */
  boolean drainPartly(double amount) {
    StatSlot slot = table.health;
    double left = cells[healthCell] - amount;
    if (left > slot.floor) {
      cells[healthCell] = left;
      changed(slot);
      return true;
    }
    return false;
  }

  /** Every change to a base or a pool goes through here or through {@link #drainPartly}. */
  void write(StatSlot slot, double value) {
    own();
    store(slot, value);
    changed(slot);
  }

  /** Gives every base and pool the value that it has in a holder that nothing has changed. */
  void reset() {
    for (StatSlot slot : table.all) {
      if (!slot.pool) {
        write(slot, slot.def.initial().orElse(0));
      }
    }
  }

  void fillPools() {
    for (StatSlot slot : table.all) {
      if (slot.pool && !isUntouched()) {
        fill(slot);
        changed(slot);
      }
    }
  }

  void hold(Layer layer) {
    own();
    if (layers.isEmpty() && !(layers instanceof ArrayList)) {
      layers = new ArrayList<>();
    }
    layers.add(layer);
    movingLayers += layer.isSteady() ? 0 : 1;
    invalidate(layer);
  }

  void release(RuleAspect<?> aspect) {
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (layers.get(i).aspect() == aspect) {
        Layer layer = layers.remove(i);
        movingLayers -= layer.isSteady() ? 0 : 1;
        invalidate(layer);
      }
    }
  }

  void invalidate(Layer layer) {
    cells[2 * layer.stat().index()] = Double.NaN;
    changed(table.slot(layer.stat()));
  }

  /** Passes a change on to the stats whose layers read what changed. */
  void spread(DefRef<?> ref) {
    for (int i = 0; movingLayers > 0 && i < layers.size(); i++) {
      if (layers.get(i).reads(ref)) {
        changed(table.slot(layers.get(i).stat()));
      }
    }
  }

  /** Looks at the pools whose limits have moved. */
  void clampPools() {
    for (int i = 0; i < table.all.size(); i++) {
      StatSlot slot = table.all.get(i);
      if (slot.pool && slot.hasMovingLimit && bound(slot, get(slot.index)) != get(slot.index)) {
        set(slot.ref, get(slot.index));
      }
    }
  }

  void shiftTime(long ticks) {
    for (int i = 0; changedAt != null && i < changedAt.length; i++) {
      changedAt[i] += ticks;
    }
  }

  void copyFrom(Stats other) {
    if (!other.isUntouched()) {
      for (StatSlot slot : table.all) {
        write(slot, other.base(slot.ref));
        if (slot.decays && other.changedAt != null) {
          put(slot, other.stored(slot));
          setChangedAt(slot, other.changedAt(slot.ref));
        }
      }
    }
  }

  /** The base, or what a pool held when it last changed. */
  double stored(StatSlot slot) {
    return cells[2 * slot.index + (slot.pool && !slot.decays ? 0 : 1)];
  }

  /** Sets what {@link #stored} gives, as it is. */
  void put(StatSlot slot, double value) {
    cells[2 * slot.index] = slot.pool && !slot.decays ? value : Double.NaN;
    cells[2 * slot.index + 1] = value;
  }

  void setChangedAt(StatSlot slot, long tick) {
    changedAt = changedAt == null ? new long[cells.length / 2] : changedAt;
    changedAt[slot.index] = tick;
  }

  void sortLayers(Comparator<Layer> order) {
    if (layers.size() > 1) {
      layers.sort(order);
      layers.forEach(layer -> cells[2 * layer.stat().index()] = Double.NaN);
    }
  }

  private void changed(StatSlot slot) {
    if (slot.watched || movingLayers > 0 || holder.watches != null) {
      signal(slot);
    }
  }

  private void signal(StatSlot slot) {
    holder.signal(slot.ref);
    for (int i = 0; i < slot.limited.size(); i++) {
      StatSlot limited = slot.limited.get(i);
      if (limited.pool) {
        holder.world().calls().defer(holder, Holder.CLAMP_POOLS);
      } else {
        changed(limited);
      }
    }
  }

  private void own() {
    if (isUntouched()) {
      cells = cells.clone();
      for (StatSlot slot : table.all) {
        if (slot.pool) {
          fill(slot);
        }
      }
    }
  }

  void fill(StatSlot slot) {
    double max = slot.decays ? 0 : limit(slot.def.max(), 0);
    store(slot, slot.def.initial().orElse(max));
  }

  private void store(StatSlot slot, double value) {
    // Ten losses of 0.1 must empty a pool of 1, whatever their last bits are.
    double stored = slot.pool ? bound(slot, Numbers.compare(value, 0) == 0 ? 0 : value) : value;
    put(slot, stored);
    if (slot.decays && (changedAt != null || stored != 0)) {
      setChangedAt(slot, holder.clock().now());
    }
  }

  private double compute(StatSlot slot) {
    own();
    if (!slot.pool) {
      return layered(slot, null);
    }
    double stored = cells[2 * slot.index + 1];
    if (!slot.decays) {
      return stored;
    }
    double idle = Clock.units(holder.clock().now() - changedAt(slot.ref)) - slot.def.linger();
    return slot.def
        .round()
        .apply(Math.max(min(slot.ref), stored - slot.def.decay() * Math.max(0, idle)));
  }

  /** While a layer is computed, its own stat reads as the value beneath it. */
  private double layered(StatSlot slot, @Nullable List<Explanation.Line> lines) {
    own();
    int cell = 2 * slot.index;
    double value = cells[cell + 1];
    boolean steady = !slot.hasMovingLimit;
    try {
      for (int stage = 0; stage < Layer.STAGES && !layers.isEmpty(); stage++) {
        double start = value;
        for (int i = 0; i < layers.size(); i++) {
          Layer layer = layers.get(i);
          if (layer.stat().index() == slot.index && layer.stage() == stage) {
            steady &= layer.isSteady();
            cells[cell] = layer.readsStartOfStage() ? start : value;
            double operand = layer.aspect().evaluate(layer.operand(), holder, Double.NaN);
            double next =
                layer.operation() == Operation.PERCENT
                    ? value + start * operand / 100
                    : layer.operation().apply(value, operand);
            if (Double.isFinite(next)) {
              value = next;
              if (lines != null) {
                lines.add(new Explanation.Line(layer.aspect(), layer.operation(), operand, value));
              }
            }
          }
        }
      }
      cells[cell] = value;
      value = bound(slot, value);
    } finally {
      cells[cell] = Double.NaN;
    }
    if (steady) {
      cells[cell] = value;
    }
    return value;
  }

  private double bound(StatSlot slot, double value) {
    return slot.def.round().apply(Math.max(min(slot.ref), Math.min(max(slot.ref), value)));
  }

  private double limit(@Nullable Formula limit, double otherwise) {
    if (limit == null) {
      return otherwise;
    }
    double constant = limit.constantOr(Double.NaN);
    return Double.isNaN(constant) ? holder.evaluate(limit, holder, otherwise) : constant;
  }
}
