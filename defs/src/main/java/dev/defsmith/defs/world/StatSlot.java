package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one world knows about one stat, laid out for the paths that read and write it. */
final class StatSlot {
  final DefRef<StatDef> ref;
  final StatDef def;
  final int index;
  final boolean pool;
  final boolean decays;

  /** Whether it decays from the value with which it starts, and not only once it was filled. */
  final boolean startsDecaying;

  /** Whether it is a pool that does not decay. */
  final boolean plainPool;

  /** Whether it is kept in {@link Holder#health}, and not in the cells. */
  final boolean inHolder;

  /** The stat that this pool's Max names, if that is all it does. */
  final @Nullable DefRef<StatDef> capacity;

  /** Whether a limit is computed, so that the value cannot be cached. */
  final boolean hasMovingLimit;

  /** A pool that stays above this after a loss needs no other check; NaN if it always does. */
  final double floor;

  /** The stats whose limits read this one. */
  final List<StatSlot> limited = new ArrayList<>();

  /** Whether a limit or a global watcher reads it. */
  boolean watched;

  StatSlot(DefRef<StatDef> ref) {
    this.ref = ref;
    def = ref.get();
    index = ref.index();
    pool = def.pool();
    decays = def.decay() > 0;
    plainPool = pool && !decays;
    inHolder = plainPool && ref.id().equals(CoreDefOf.HEALTH.id());
    Formula max = def.max();
    capacity =
        pool
                && max != null
                && max.term().orElse(null) instanceof StatTerm read
                && read.who().isLocal()
            ? read.stat()
            : null;
    hasMovingLimit = def.limits().stream().anyMatch(limit -> limit.constant().isEmpty());
    Formula min = def.min();
    startsDecaying =
        decays && def.initial().orElse(0) != (min == null ? 0 : min.constantOr(Double.NaN));
    boolean plain = plainPool && def.round() == StatDef.Rounding.NONE;
    double lowest = min == null ? 0 : Math.max(0, min.constantOr(Double.NaN));
    floor = plain ? lowest + Numbers.MARGIN : Double.NaN;
  }
}
