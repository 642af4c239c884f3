package dev.defsmith.defs.modifier;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.EffectArgs;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The times of one application of a modifier, in ticks; {@link Clock#NEVER} where there is none.
 * One instance is filled again and again, so that applying allocates nothing.
 */
final class Timing {
  long duration = Clock.NEVER;
  long maxDuration = Clock.NEVER;
  long interval = Clock.NEVER;

  /** The duration, within its maximum. */
  long capped = Clock.NEVER;

  /** Whether it sets no deadline at all. */
  boolean timeless;

  /** The times of a def, if they are the same for every application. */
  static @Nullable Timing constant(ModifierDef def) {
    if (Stream.of(def.duration, def.maxDuration, def.interval)
        .anyMatch(time -> time != null && time.constant().isEmpty())) {
      return null;
    }
    Frame none = new Frame();
    return new Timing().set(def, ticks(def.duration, none, 1), none, 1);
  }

  /**
   * The times for an application, whose formulas count the stacks that it is about to add. They
   * hold until the next application in that world.
   */
  static Timing of(
      Modifier modifier,
      int wanted,
      @Nullable Formula override,
      EffectArgs caller,
      EffectArgs args,
      double factor) {
    ModifierDef def = modifier.props();
    int before = modifier.stacks;
    modifier.stacks += Math.min(wanted, def.stackCap - before);
    try {
      long duration =
          override != null
              ? ticks(override, caller, factor)
              : ticks(modifier.isInnate() ? null : def.duration, args, factor);
      return Modifiers.of(args.owner()).timing.set(def, duration, args, factor);
    } finally {
      modifier.stacks = before;
    }
  }

  static long ticks(@Nullable Formula time, Frame frame, double factor) {
    return time == null ? Clock.NEVER : Clock.ticks(time.number(frame) * factor);
  }

  /** It rounds down, so that six intervals of a sixth fit in a duration of 1. */
  static long interval(ModifierDef def, Frame frame, double factor) {
    if (def.interval == null) {
      return Clock.NEVER;
    }
    double units = def.interval.number(frame);
    // A constant is checked at load.
    if (Clock.ticks(units) == 0 && Double.isNaN(def.interval.constantOr(Double.NaN))) {
      throw def.interval.place().fault("an Interval must be at least 0.001");
    }
    double ticks = units * (def.scaleInterval ? factor : 1) * Clock.TICKS_PER_UNIT;
    return Math.max(1, Math.min(Clock.NEVER, (long) Numbers.floor(ticks)));
  }

  /**
   * @param factor what status resistance leaves
   */
  private Timing set(ModifierDef def, long newDuration, Frame frame, double factor) {
    duration = newDuration;
    maxDuration = ticks(def.maxDuration, frame, 1);
    interval = interval(def, frame, factor);
    capped = Math.min(duration, maxDuration);
    timeless = Math.min(capped, interval) == Clock.NEVER && def.stacking != Stacking.PER_STACK;
    return this;
  }
}
