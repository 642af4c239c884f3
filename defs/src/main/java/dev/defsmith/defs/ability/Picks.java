package dev.defsmith.defs.ability;

import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import java.util.AbstractList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steps that one use has taken, as what each covers. That is computed when it is first read,
 * since an AI tries many aims and reads few.
 */
final class Picks extends AbstractList<Selection> {
  interface Cover {
    /** What a step covers with that aim, or with all its candidates. */
    Selection of(int step, @Nullable Pick aim);
  }

  private final Cover cover;
  private final @Nullable Pick[] aims;
  private final @Nullable Selection[] covered;
  private int size;

  Picks(int steps, Cover cover) {
    this.cover = cover;
    aims = new Pick[steps];
    covered = new Selection[steps];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Selection get(int step) {
    Selection selection = covered[Objects.checkIndex(step, size)];
    if (selection == null) {
      selection = cover.of(step, aims[step]);
      covered[step] = selection;
    }
    return selection;
  }

  /** Computes all that is covered, so that later changes to the map do not count. */
  void fix() {
    for (int step = 0; step < size; step++) {
      covered[step] = get(step);
    }
  }

  boolean isComplete() {
    return size == aims.length;
  }

  /** Null for a step that took all its candidates, or had none. */
  @Nullable Pick aim(int step) {
    return aims[step];
  }

  void addAim(Pick aim) {
    aims[size] = aim;
    covered[size++] = null;
  }

  void addGroup(Selection group) {
    aims[size] = null;
    covered[size++] = group;
  }

  /** Keeps the first steps. */
  void truncate(int steps) {
    size = steps;
  }

  /** The first unit, or the first other holder, that was aimed at before a step. */
  @Nullable Holder first(boolean unit, int before) {
    for (int step = 0; step < before; step++) {
      Holder holder = holder(step);
      if (holder != null && holder.isUnit() == unit) {
        return holder;
      }
    }
    return null;
  }

  /** Turns each step that was aimed at one holder on another. Later groups are gathered again. */
  void redirect(Holder from, Holder to) {
    boolean turned = false;
    for (int step = 0; step < size && from != to; step++) {
      if (holder(step) == from) {
        aims[step] = Pick.of(to);
        covered[step] = Selection.of(Pick.of(to));
        turned = true;
      } else if (turned && aims[step] == null) {
        covered[step] = cover.of(step, null);
      }
    }
  }

  private @Nullable Holder holder(int step) {
    Pick aim = aims[step];
    return aim == null ? null : aim.holder();
  }
}
