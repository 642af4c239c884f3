package dev.defsmith.defs.world;

/** Looks at a holder again once a change that it cares about has settled. */
public interface Watcher {
  /** May be called when nothing has changed. */
  void recheck(Holder holder);
}
