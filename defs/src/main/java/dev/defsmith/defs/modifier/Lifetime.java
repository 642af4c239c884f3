package dev.defsmith.defs.modifier;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The deadlines of one modifier, in ticks of its bearer's clock, and one timer for the nearest. */
final class Lifetime extends Timer {
  private static final long[] NONE = {};

  private final Modifier modifier;
  private @Nullable Clock clock;

  /** When it ends, or when its next stack does if each has a timer. */
  long endsAt = Clock.NEVER;

  long intervalAt = Clock.NEVER;
  long interval = Clock.NEVER;

  /** When each stack ends, the soonest last; used only if each has a timer. */
  private long[] stackEnds = NONE;

  private int timedStacks;

  /** Whether the def may have changed since the deadlines were set. */
  boolean mayBeStale;

  Lifetime(Modifier modifier) {
    this.modifier = modifier;
  }

  static long after(long tick, long ticks) {
    return tick == Clock.NEVER ? tick : Math.min(Clock.NEVER, tick + ticks);
  }

  /** When its last stack ends. */
  long lastEndsAt() {
    return timedStacks > 0 ? stackEnds[0] : endsAt;
  }

  long[] stackEnds() {
    return Arrays.copyOf(stackEnds, timedStacks);
  }

  void setStackEnds(long[] ends) {
    stackEnds = ends;
    timedStacks = ends.length;
  }

  /** Fits the deadlines to a def that may have changed. */
  void adapt(Holder bearer) {
    if (modifier.bearer() != bearer || !mayBeStale) {
      return;
    }
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(modifier, bearer, modifier.applier());
    try {
      adapt(modifier.props(), bearer.clock(), args, modifier.props().resistanceOf(bearer));
    } catch (ExpressionFault fault) {
      bearer.world().report(fault.diagnostic());
    } finally {
      calls.pop();
    }
  }

  /**
   * Keeps the time that is left, and starts or stops the timers that the def has gained or lost.
   */
  private void adapt(ModifierDef def, Clock next, Frame frame, double factor) {
    mayBeStale = false;
    long now = next.now();
    if (endsAt == Clock.NEVER && !modifier.isInnate()) {
      endsAt = after(now, Timing.ticks(def.duration, frame, factor));
      timedStacks = 0;
    }
    if (def.stacking != Stacking.PER_STACK) {
      endsAt = lastEndsAt();
      timedStacks = 0;
    }
    dropStacks(timedStacks - modifier.stacks());
    for (long end = lastEndsAt();
        def.stacking == Stacking.PER_STACK && timedStacks < modifier.stacks(); ) {
      addStack(end, def.stackCap);
    }
    // What was rolled, or shortened by resistance, is state.
    if (def.interval == null
        || interval == Clock.NEVER
        || (def.interval.constant().isPresent() && !def.scaleInterval)) {
      interval = Timing.interval(def, frame, factor);
      intervalAt = def.interval == null ? Clock.NEVER : Math.min(intervalAt, after(now, interval));
    }
    schedule(next);
  }

  /** Sets the deadlines for a first application that asks for that many stacks. */
  void start(ModifierDef def, Timing timing, Clock next, int stacks) {
    endsAt = Math.min(Clock.NEVER, next.now() + timing.capped);
    timedStacks = 0;
    interval = timing.interval;
    intervalAt = Math.min(Clock.NEVER, next.now() + interval);
    if (def.stacking == Stacking.PER_STACK) {
      addStacks(stacks, endsAt, def.stackCap);
    }
    schedule(next);
  }

  /** Moves the deadlines for a later application. */
  void renew(ModifierDef def, Timing timing, Clock next, int stacks) {
    long now = next.now();
    long end = after(now, timing.capped);
    if (def.stacking == Stacking.PER_STACK) {
      addStacks(stacks, end, def.stackCap);
    } else if (def.refresh == Refresh.RESET) {
      endsAt = end;
    } else if (def.refresh == Refresh.LONGEST) {
      endsAt = Math.max(endsAt, end);
    } else if (def.refresh == Refresh.EXTEND) {
      endsAt = Math.min(after(endsAt, timing.duration), after(now, timing.maxDuration));
    }
    interval = timing.interval;
    if (def.resetInterval) {
      intervalAt = after(now, interval);
    }
    schedule(next);
  }

  private void addStacks(int count, long end, int cap) {
    for (int i = Math.min(count, cap); i > 0; i--) {
      addStack(end, cap);
    }
  }

  /** Gives a stack its timer; at the cap, the one that would end first gives way. */
  private void addStack(long end, int cap) {
    if (timedStacks >= cap && end < stackEnds[timedStacks - 1]) {
      return;
    }
    dropStacks(timedStacks + 1 - cap);
    if (timedStacks == stackEnds.length) {
      stackEnds = Arrays.copyOf(stackEnds, Math.max(4, timedStacks * 2));
    }
    int at = timedStacks++;
    for (; at > 0 && stackEnds[at - 1] < end; at--) {
      stackEnds[at] = stackEnds[at - 1];
    }
    stackEnds[at] = end;
    endsAt = stackEnds[timedStacks - 1];
  }

  /** Drops the timers of the stacks that end first. */
  void dropStacks(int count) {
    if (count > 0 && timedStacks > 0) {
      timedStacks = Math.max(0, timedStacks - count);
      endsAt = timedStacks > 0 ? stackEnds[timedStacks - 1] : endsAt;
    }
  }

  /** Sets the timer to the nearest deadline. An interval comes before an end at the same tick. */
  void schedule(Clock next) {
    if (next != clock) {
      stop();
      clock = next;
    }
    if (intervalAt <= endsAt && intervalAt != Clock.NEVER) {
      next.schedule(this, intervalAt, Phase.EARLY);
    } else if (endsAt != Clock.NEVER) {
      next.schedule(this, endsAt, Phase.LATE);
    } else {
      stop();
    }
  }

  void stop() {
    if (clock != null) {
      clock.cancel(this);
    }
  }

  void shift(long ticks) {
    endsAt = after(endsAt, ticks);
    intervalAt = after(intervalAt, ticks);
    for (int i = 0; i < timedStacks; i++) {
      stackEnds[i] = after(stackEnds[i], ticks);
    }
  }

  @Override
  protected void fire() {
    Clock own = requireNonNull(clock);
    if (intervalAt <= own.now()) {
      intervalAt = after(own.now(), interval);
      schedule(own);
      modifier.tick();
    } else if (timedStacks > 1) {
      modifier.removeStacks(1);
    } else {
      modifier.end(modifier.props(), true);
    }
  }
}
