package dev.defsmith.defs.world;

import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layers on the stats of one holder, in the order of their arrival. */
final class Layers {
  private final Holder holder;
  private final List<Layer> all = new ArrayList<>();

  /** How many of them can change by themselves. */
  private int moving;

  Layers(Holder holder) {
    this.holder = holder;
  }

  void add(Layer layer) {
    all.add(layer);
    if (!layer.isSteady()) {
      moving++;
      holder.observed = true;
      holder.mayOverflow |= Layer.isRestless(layer.operand());
    }
    holder.stats().invalidate(layer);
  }

  void removeAllOf(RuleAspect<?> aspect) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).aspect() == aspect) {
        Layer layer = all.remove(i);
        moving -= layer.isSteady() ? 0 : 1;
        if (Layer.isRestless(layer.operand())) {
          holder.world().calls().defer(holder, Holder.CLAMP_POOLS);
        }
        holder.stats().invalidate(layer);
      }
    }
  }

  /** Passes a change on to the stats whose layers read what changed. */
  void spread(DefRef<?> ref) {
    for (int i = 0; moving > 0 && i < all.size(); i++) {
      if (all.get(i).reads(ref)) {
        holder.stats().changed(holder.stats().table.slot(all.get(i).stat()));
      }
    }
  }

  /** Follows a change to the ranks of aspects. */
  void sort() {
    all.sort(Comparator.comparing(Layer::aspect, Acting.BY_ARRIVAL));
    all.forEach(layer -> holder.stats().cells[2 * layer.stat().index()] = Double.NaN);
  }

  /** Whether any of them can change without a signal. */
  boolean areRestless() {
    for (int i = 0; moving > 0 && i < all.size(); i++) {
      if (Layer.isRestless(all.get(i).operand())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a stat keeps its value until a layer or its base is changed. */
  boolean areSteady(StatSlot slot) {
    for (int i = 0; moving > 0 && i < all.size(); i++) {
      if (all.get(i).stat().index() == slot.index && !all.get(i).isSteady()) {
        return false;
      }
    }
    return true;
  }

  /**
   * A base with its layers. While one is computed, its own stat reads as the value beneath it.
   *
   * @param lines gets each step, unless it is null
   */
  double apply(StatSlot slot, double base, @Nullable List<Explanation.Line> lines) {
    double value = base;
    for (int stage = 0; stage < Layer.STAGES; stage++) {
      double start = value;
      for (int i = 0; i < all.size(); i++) {
        Layer layer = all.get(i);
        if (layer.stat().index() != slot.index || layer.stage() != stage) {
          continue;
        }
        holder.stats().cells[2 * slot.index] = layer.readsStartOfStage() ? start : value;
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
    return value;
  }
}
