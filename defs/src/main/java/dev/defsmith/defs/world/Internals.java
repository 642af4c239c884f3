package dev.defsmith.defs.world;

import dev.defsmith.defs.clock.Timer;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the state of a world that only a save has a use for. {@link Revival} puts it back. */
public final class Internals {
  private Internals() {}

  /** Whether no rule is running, so that all the state is in the holders. */
  public static boolean isAtRest(World world) {
    return world.calls().isIdle();
  }

  public static long lastId(World world) {
    return world.lastId;
  }

  /** The highest {@link AspectState#rank} so far. */
  public static long lastRank(World world) {
    return world.lastRank;
  }

  public static List<WorldSystem> systems(World world) {
    return List.of(world.systems);
  }

  /** The name that a holder was given, or empty. */
  public static String givenName(Holder holder) {
    return holder.name;
  }

  /** The watchers of a holder, in the order in which they are told of a change. */
  public static List<Watcher> watchers(Holder holder) {
    return holder.watches == null
        ? List.of()
        : Collections.unmodifiableList(holder.watches.watchers);
  }

  /** The timer that is going to wake a watcher, or null. */
  public static @Nullable Timer alarm(Holder holder, Watcher watcher) {
    return holder.watches == null ? null : holder.watches.pending(watcher);
  }
}
