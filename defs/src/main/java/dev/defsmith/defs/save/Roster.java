package dev.defsmith.defs.save;

import dev.defsmith.defs.world.Holder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The holders of a save by their ids: those that are restored, and those that are only kept. */
final class Roster {
  private final Map<Long, Holder> restored = new HashMap<>();
  private final Set<Long> kept = new HashSet<>();

  /** Returns false if the id is taken, as when kept data was copied along with its carrier. */
  boolean add(long id, Holder holder) {
    return restored.putIfAbsent(id, holder) == null;
  }

  void keep(SavedAspect saved) {
    if (saved.holder != null) {
      kept.add(saved.holder.id);
    }
    saved.aspects.forEach(this::keep);
  }

  @Nullable Holder find(long id) {
    return restored.get(id);
  }

  boolean isKept(long id) {
    return kept.contains(id);
  }
}
