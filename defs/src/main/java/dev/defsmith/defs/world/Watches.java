package dev.defsmith.defs.world;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The watchers of one holder: those that wait for a change, and those that wait for a tick. */
final class Watches {

  private final class Alarm extends Timer {
    Watcher watcher;

    Alarm(Watcher watcher) {
      this.watcher = watcher;
    }

    @Override
    protected void fire() {
      holder.world().calls().defer(holder, watcher);
      holder.world().calls().settle();
    }
  }

  private final Holder holder;
  final List<Watcher> watchers = new ArrayList<>();
  private final List<List<DefRef<?>>> reads = new ArrayList<>();
  private final List<Alarm> alarms = new ArrayList<>();

  Watches(Holder holder) {
    this.holder = holder;
  }

  void add(Watcher watcher, List<DefRef<?>> refs) {
    watchers.add(watcher);
    reads.add(refs);
  }

  void remove(Watcher watcher) {
    int index = watchers.indexOf(watcher);
    if (index >= 0) {
      watchers.remove(index);
      reads.remove(index);
    }
    Timer alarm = pending(watcher);
    if (alarm != null) {
      holder.clock().cancel(alarm);
    }
  }

  void signal(DefRef<?> ref) {
    for (int i = 0; i < watchers.size(); i++) {
      if (reads.get(i).contains(ref)) {
        holder.world().calls().defer(holder, watchers.get(i));
      }
    }
  }

  void wake(Watcher watcher, long tick) {
    Timer alarm = pending(watcher);
    holder.clock().schedule(alarm != null ? alarm : idleAlarm(watcher), tick, Timer.Phase.LATE);
  }

  /** The timer that is going to wake a watcher, or null. */
  @Nullable Timer pending(Watcher watcher) {
    for (int i = 0; i < alarms.size(); i++) {
      if (alarms.get(i).watcher == watcher && alarms.get(i).isScheduled()) {
        return alarms.get(i);
      }
    }
    return null;
  }

  /**
   * Any alarm that is not set will do, so that a modifier which comes and goes needs no new one.
   */
  private Alarm idleAlarm(Watcher watcher) {
    for (int i = 0; i < alarms.size(); i++) {
      if (!alarms.get(i).isScheduled()) {
        alarms.get(i).watcher = watcher;
        return alarms.get(i);
      }
    }
    Alarm alarm = new Alarm(watcher);
    alarms.add(alarm);
    return alarm;
  }

  void sort(ToIntFunction<Watcher> position) {
    List<Watcher> before = List.copyOf(watchers);
    List<List<DefRef<?>>> read = List.copyOf(reads);
    watchers.clear();
    reads.clear();
    IntStream.range(0, before.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> position.applyAsInt(before.get(i))))
        .forEach(i -> add(before.get(i), read.get(i)));
  }

  /** Moves the alarms to another clock, or stops them if that is null. */
  void move(Clock from, @Nullable Clock to) {
    alarms.sort(Comparator.comparingLong(Timer::order));
    for (Alarm alarm : alarms) {
      if (alarm.isScheduled()) {
        from.cancel(alarm);
        if (to != null) {
          to.schedule(alarm, alarm.deadline() - from.now() + to.now(), Timer.Phase.LATE);
        }
      }
    }
  }
}
