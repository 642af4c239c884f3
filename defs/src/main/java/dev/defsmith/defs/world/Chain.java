package dev.defsmith.defs.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listeners on one holder, sorted by event and then in the order in which they run. */
final class Chain {
  private final List<Listener> listeners = new ArrayList<>();

  /** One bit for each event with a listener, by its index modulo 64. */
  long mask;

  void add(Listener listener) {
    listeners.add(position(listener.event, listener.priority, listener.serial), listener);
    mask |= 1L << listener.event;
  }

  void sort() {
    List<Listener> all = List.copyOf(listeners);
    listeners.clear();
    all.forEach(this::add);
  }

  void remove(RuleAspect<?> aspect) {
    mask = 0;
    for (int i = listeners.size() - 1; i >= 0; i--) {
      if (listeners.get(i).aspect == aspect) {
        listeners.remove(i);
      } else {
        mask |= 1L << listeners.get(i).event;
      }
    }
  }

  /**
   * The listener that runs after a given rank. Going by rank and not by position lets handlers add
   * and remove listeners; those that joined at or after {@code started} are left out.
   */
  @Nullable Listener next(int event, int priority, long serial, long started) {
    for (int i = position(event, priority, serial);
        i < listeners.size() && listeners.get(i).event == event;
        i++) {
      if (listeners.get(i).serial < started) {
        return listeners.get(i);
      }
    }
    return null;
  }

  private int position(int event, int priority, long serial) {
    int low = 0;
    int high = listeners.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      Listener listener = listeners.get(middle);
      if (listener.event != event ? listener.event > event : listener.follows(priority, serial)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
