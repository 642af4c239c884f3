package dev.defsmith.defs.modifier;

import com.google.common.primitives.Longs;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.world.Watcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stacks and deadlines of a modifier, for saves. Times are ticks, or {@link Clock#NEVER}.
 *
 * @param endsAt when it ends, or when its next stack does if each has a timer
 * @param interval the time between two intervals, after resistance
 * @param stackEnds when each stack ends, if each has a timer; the soonest is last
 * @param waiting whether it has been suspended ever since it came
 */
public record ModifierState(
    int stacks,
    long endsAt,
    long intervalAt,
    long interval,
    List<Long> stackEnds,
    long graceEndsAt,
    boolean waiting) {
  public static ModifierState of(Modifier modifier) {
    Lifetime lifetime = modifier.lifetime;
    return new ModifierState(
        modifier.isStarting() ? 0 : modifier.stacks(),
        lifetime.endsAt,
        lifetime.intervalAt,
        lifetime.intervalAt == Clock.NEVER ? Clock.NEVER : lifetime.interval,
        Longs.asList(lifetime.stackEnds()),
        modifier.requirement == null ? Clock.NEVER : modifier.requirement.graceEndsAt,
        modifier.waiting);
  }

  /** The timer of its nearest deadline. */
  public static Timer timer(Modifier modifier) {
    return modifier.lifetime;
  }

  /** What watches its {@code Requires}, or null. */
  public static @Nullable Watcher watcher(Modifier modifier) {
    return modifier.requirement;
  }

  /** Sets a modifier that has no bearer yet. Its timer starts when it gets one. */
  public void applyTo(Modifier modifier) {
    modifier.stacks = stacks;
    modifier.waiting = waiting;
    modifier.lifetime.endsAt = endsAt;
    modifier.lifetime.intervalAt = intervalAt;
    modifier.lifetime.interval = interval;
    // A trait of something that nobody wore may have missed a reload.
    modifier.lifetime.mayBeStale = stacks > 0 && modifier.isInnate();
    modifier.lifetime.setStackEnds(Longs.toArray(stackEnds));
    if (graceEndsAt != Clock.NEVER) {
      modifier.requirement = new Requirement(modifier);
      modifier.requirement.graceEndsAt = graceEndsAt;
    }
  }
}
