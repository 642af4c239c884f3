package dev.defsmith.defs.world;

/**
 * State that a library or mod keeps once per world. Every world creates each such class through its
 * public constructor that takes the {@link World}.
 */
public interface WorldSystem {
  /** Called when a holder has been created, with its aspects in place. */
  default void entered(Holder holder) {}

  /** Called when the world has taken on other defs. Its global watchers are gone by then. */
  default void reloaded() {}

  /** Called when the world has been restored from a save, with its {@link Saved} fields set. */
  default void restored() {}
}
