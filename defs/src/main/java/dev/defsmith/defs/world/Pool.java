package dev.defsmith.defs.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects that are lent out again and again, so that rules allocate nothing. */
final class Pool<T> {
  /** A place keeps what was taken from it. That mostly comes back, and need not be stored then. */
  private final List<T> places = new ArrayList<>();

  private int free;

  /** Null if all are in use. */
  @Nullable T take() {
    return free == 0 ? null : places.get(--free);
  }

  @SuppressWarnings("ReferenceEquality")
  void put(T spare) {
    if (free == places.size()) {
      places.add(spare);
    } else if (places.get(free) != spare) {
      places.set(free, spare);
    }
    free++;
  }
}
