package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.ModifierState;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Internals;
import dev.defsmith.defs.world.Revival;
import dev.defsmith.defs.world.Watcher;
import dev.defsmith.defs.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sets the clocks of a restored world, and puts their timers back in their old order. */
final class Timers {
  private final World world;
  private final List<SavedWorld.SavedClock> saved;
  private final IdentityHashMap<Timer, Long> orders = new IdentityHashMap<>();
  private final List<Declared> declared = new ArrayList<>();

  private record Declared(Timer timer, @Nullable SavedTimer saved, long shift) {}

  Timers(World world, List<SavedWorld.SavedClock> saved) {
    this.world = world;
    this.saved = saved;
    for (SavedWorld.SavedClock clock : saved) {
      clock(clock.name()).resume(clock.now(), clock.remainder());
    }
  }

  /** All the clocks of a world, its own first. */
  static List<Clock> clocks(World world) {
    return ImmutableList.<Clock>builder().add(world.clock()).addAll(world.clocks()).build();
  }

  Clock clock(@Nullable String name) {
    return world.clock(name == null ? "" : name);
  }

  /** Sets what modifiers and combos wait for. Their watchers exist only once their aspects act. */
  void setAlarms(List<Piece> pieces, Revival revival) {
    Map<String, Watcher> combos = world.system(Modifiers.class).combos();
    IdentityHashMap<Watcher, Integer> positions = new IdentityHashMap<>();
    for (Piece piece : pieces) {
      if (piece.aspect instanceof Holder holder && holder.isLive()) {
        requireNonNull(piece.saved.holder)
            .combos
            .forEach(
                (id, alarm) ->
                    Optional.ofNullable(combos.get(id))
                        .ifPresent(combo -> wake(holder, combo, alarm, piece.shift)));
      }
      SavedModifier record = piece.saved.modifier;
      if (piece.aspect instanceof Modifier modifier && record != null) {
        order(ModifierState.timer(modifier), record.order());
        Watcher watcher = ModifierState.watcher(modifier);
        Holder bearer = modifier.bearer();
        if (watcher != null && bearer != null && record.check() != null) {
          wake(bearer, watcher, record.check(), piece.shift);
        }
        if (watcher != null && record.watch() != null) {
          positions.put(watcher, record.watch());
        }
      }
    }
    world
        .holders()
        .forEach(
            holder ->
                revival.sortWatchers(
                    holder, watcher -> positions.getOrDefault(watcher, Integer.MAX_VALUE)));
  }

  /** Notes the old order of a timer that its owner sets by itself. */
  private void order(Timer timer, @Nullable Long order) {
    if (order != null) {
      orders.put(timer, order);
    }
  }

  /** Has a watcher woken as it would have been. */
  private void wake(Holder holder, Watcher watcher, SavedTimer alarm, long shift) {
    holder.wake(watcher, alarm.tick() + shift);
    order(requireNonNull(Internals.alarm(holder, watcher)), alarm.order());
  }

  /** Has a declared timer set, or stopped for null, whatever its owner does on waking. */
  void set(Timer timer, @Nullable SavedTimer time, long shift) {
    declared.add(new Declared(timer, time, shift));
  }

  void finish() {
    IdentityHashMap<Timer, Declared> byTimer = new IdentityHashMap<>();
    declared.forEach(each -> byTimer.put(each.timer, each));
    for (Clock clock : declared.isEmpty() ? List.<Clock>of() : clocks(world)) {
      clock.waiting().stream().filter(byTimer::containsKey).forEach(clock::cancel);
    }
    for (Declared each : declared) {
      SavedTimer time = each.saved;
      if (time != null) {
        clock(time.clock()).schedule(each.timer, time.tick() + each.shift, time.phase());
        order(each.timer, time.order());
      }
    }
    for (SavedWorld.SavedClock clock : saved) {
      clock(clock.name()).reorder(orders::get, clock.scheduled());
    }
  }
}
