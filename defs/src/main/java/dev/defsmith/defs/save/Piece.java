package dev.defsmith.defs.save;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.defs.clock.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One aspect on its way from a save into a world. */
final class Piece {
  final Aspect<?> aspect;
  final SavedAspect saved;

  /** The clock of its nearest holder. */
  final Clock clock;

  /** How many ticks have passed on that clock while it was only kept. */
  final long shift;

  /** Whether it, or an aspect above it, was only kept until now. */
  final boolean returns;

  /** The values that it could not take, if there are any. */
  @Nullable SavedAspect kept;

  Piece(Aspect<?> aspect, SavedAspect saved, Clock clock, long shift, boolean returns) {
    this.aspect = aspect;
    this.saved = saved;
    this.clock = clock;
    this.shift = shift;
    this.returns = returns;
  }

  SavedAspect keep() {
    kept = kept == null ? new SavedAspect() : kept;
    return kept;
  }

  SavedHolder keepOfHolder() {
    SavedAspect all = keep();
    all.holder = all.holder == null ? new SavedHolder() : all.holder;
    return all.holder;
  }

  static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
    return Capture.merged(map, Map.of(key, value));
  }
}
