package dev.defsmith.defs.clock;

import java.util.ArrayList;
import java.util.List;

/** A binary heap of timers, by key and then by order, from which any timer can be taken. */
final class TimerHeap {
  final List<Timer> timers = new ArrayList<>();

  long firstKey() {
    return timers.isEmpty() ? Long.MAX_VALUE : timers.get(0).key;
  }

  Timer first() {
    return timers.get(0);
  }

  void add(Timer timer) {
    timers.add(timer);
    settle(timer, timers.size() - 1);
  }

  void remove(Timer timer) {
    Timer last = timers.remove(timers.size() - 1);
    if (last != timer) {
      settle(last, timer.position);
    }
    timer.position = Timer.IDLE;
  }

  private void settle(Timer timer, int start) {
    int at = start;
    while (at > 0 && precedes(timer, timers.get((at - 1) / 2))) {
      put(timers.get((at - 1) / 2), at);
      at = (at - 1) / 2;
    }
    for (int child = 2 * at + 1; child < timers.size(); child = 2 * at + 1) {
      if (child + 1 < timers.size() && precedes(timers.get(child + 1), timers.get(child))) {
        child++;
      }
      if (!precedes(timers.get(child), timer)) {
        break;
      }
      put(timers.get(child), at);
      at = child;
    }
    put(timer, at);
  }

  private void put(Timer timer, int position) {
    timers.set(position, timer);
    timer.position = position;
  }

  private static boolean precedes(Timer a, Timer b) {
    return a.key != b.key ? a.key < b.key : a.order < b.order;
  }
}
