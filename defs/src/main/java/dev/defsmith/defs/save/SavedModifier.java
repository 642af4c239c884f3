package dev.defsmith.defs.save;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.ModifierState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Internals;
import dev.defsmith.defs.world.Watcher;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What only a modifier has in a save. A time that is null never comes.
 *
 * @param order that of its timer, among those of the clock
 * @param watch the position of its {@code Requires} among the watchers of its bearer
 * @param check when its {@code Requires} is tested again
 */
record SavedModifier(
    @XmlAttribute @DefRequired @DefBounds(min = 0) int stacks,
    @XmlAttribute @Nullable Long endsAt,
    @XmlAttribute @Nullable Long intervalAt,
    @XmlAttribute @DefBounds(min = 1, max = SavedWorld.MOST) @Nullable Long interval,
    @XmlAttribute List<Long> stackEnds,
    @XmlAttribute @Nullable Long graceEndsAt,
    @XmlAttribute @Nullable Boolean waiting,
    @XmlAttribute @Nullable Long order,
    @XmlAttribute @Nullable Integer watch,
    @Nullable SavedTimer check) {
  static SavedModifier of(Modifier modifier) {
    ModifierState state = ModifierState.of(modifier);
    Timer timer = ModifierState.timer(modifier);
    Watcher watcher = ModifierState.watcher(modifier);
    Holder bearer = modifier.bearer();
    int watch =
        watcher == null || bearer == null ? -1 : Internals.watchers(bearer).indexOf(watcher);
    Timer check = watcher == null || bearer == null ? null : Internals.alarm(bearer, watcher);
    return new SavedModifier(
        state.stacks(),
        written(state.endsAt()),
        written(state.intervalAt()),
        written(state.interval()),
        state.stackEnds(),
        written(state.graceEndsAt()),
        state.waiting() ? true : null,
        timer.isScheduled() ? timer.order() : null,
        watch < 0 ? null : watch,
        check == null ? null : SavedTimer.of(check, ""));
  }

  static @Nullable Long written(long tick) {
    return tick == Clock.NEVER ? null : tick;
  }

  static long read(@Nullable Long tick) {
    return tick == null ? Clock.NEVER : Math.max(-Clock.NEVER, Math.min(Clock.NEVER, tick));
  }

  ModifierState toState() {
    return new ModifierState(
        stacks,
        read(endsAt),
        read(intervalAt),
        read(interval),
        stackEnds,
        read(graceEndsAt),
        waiting != null && waiting);
  }
}
