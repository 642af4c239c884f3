package dev.defsmith.defs.world;

import java.util.ArrayList;
import java.util.List;

/** Puts aspects that have begun to act anew back in the order in which they first did. */
final class Precedence {
  private final List<RuleAspect<?>> aspects = new ArrayList<>();
  private final List<Long> ranks = new ArrayList<>();

  /** Notes the rank that an aspect is to have again; 0 leaves it the one that it gets. */
  void keep(RuleAspect<?> aspect, long rank) {
    if (rank > 0) {
      aspects.add(aspect);
      ranks.add(rank);
    }
  }

  void restore(World world) {
    for (int i = 0; i < aspects.size(); i++) {
      aspects.get(i).rank = ranks.get(i);
    }
    List<RuleAspect<?>> installed = new ArrayList<>();
    for (Holder holder : world.holders()) {
      Layers layers = holder.stats().layers;
      if (layers != null) {
        layers.sort();
      }
      if (holder.chain != null) {
        installed.addAll(Acting.on(holder));
      }
    }
    // An event runs the chains of a holder and of an item as one, so serials span the world.
    installed.sort(Acting.BY_ARRIVAL);
    for (RuleAspect<?> aspect : installed) {
      if (aspect.installation != null) {
        aspect.installation.renumber();
      }
    }
    for (Holder holder : world.holders()) {
      if (holder.chain != null) {
        holder.chain.sort();
      }
    }
  }
}
