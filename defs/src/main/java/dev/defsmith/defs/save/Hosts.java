package dev.defsmith.defs.save;

import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Ties a save to the game's own entities and boards, by ids that last from one run to the next. */
public interface Hosts {
  /** For a game that has no objects of its own in the world, or that keeps their holders' ids. */
  Hosts NONE = of(Map.of());

  /** The id of an entity or board. Without one, an entity is left out and a board is refused. */
  Optional<String> idOf(Object host);

  /**
   * Finds or makes the entity or board that has an id.
   *
   * @param holder the one that stands for it; its stats and aspects do not act yet
   */
  Optional<?> find(String id, Holder holder);

  /** Sets up the new world while it is still empty: its listeners, relations and generator. */
  default void prepare(World world) {}

  /** For objects that are known beforehand. They are told apart by identity. */
  static Hosts of(Map<String, ?> byId) {
    IdentityHashMap<Object, String> ids = new IdentityHashMap<>();
    byId.forEach((id, host) -> ids.put(host, id));
    return new Hosts() {
      @Override
      public Optional<String> idOf(Object host) {
        return Optional.ofNullable(ids.get(host));
      }

      @Override
      public Optional<?> find(String id, Holder holder) {
        return Optional.ofNullable(byId.get(id));
      }
    };
  }
}
