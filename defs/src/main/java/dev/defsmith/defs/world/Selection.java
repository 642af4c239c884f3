package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Condition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reusable list of picks, which can be filled and filtered without allocating. */
public final class Selection {
  private @Nullable Holder[] holders = new Holder[4];
  private int[] cells = new int[4];
  private int size;
  private @Nullable Pick aim;

  /** A selection of just what was aimed at. */
  public static Selection of(Pick pick) {
    Selection selection = new Selection();
    selection.add(pick.holder(), pick.cell());
    selection.setAim(pick);
    return selection;
  }

  public int size() {
    return size;
  }

  public @Nullable Holder holder(int index) {
    return holders[index];
  }

  public int cell(int index) {
    return cells[index];
  }

  /** What was aimed at in order to cover these picks, or null. */
  public @Nullable Pick aim() {
    return aim;
  }

  public void setAim(Pick aim) {
    this.aim = aim;
  }

  /** The holder that was picked, or else the living unit in the cell; or null. */
  public @Nullable Holder unit(int index, @Nullable GameMap map) {
    Holder occupant = holders[index] != null || map == null ? null : map.occupant(cells[index]);
    return occupant != null && !occupant.isDead() ? occupant : holders[index];
  }

  /** Makes a pick the {@code %} of the arguments. */
  public EffectArgs focus(int index, EffectArgs args) {
    Holder holder = holders[index];
    return (holder == null ? args : args.setSubject(holder)).setCell(cells[index]);
  }

  public void addAll(Selection other) {
    for (int i = 0; i < other.size; i++) {
      add(other.holders[i], other.cells[i]);
    }
  }

  public void add(int cell) {
    add(null, cell);
  }

  public void add(@Nullable Holder holder, int cell) {
    if (size == cells.length) {
      holders = Arrays.copyOf(holders, size * 2);
      cells = Arrays.copyOf(cells, size * 2);
    }
    set(size++, holder, cell);
  }

  public void set(int index, @Nullable Holder holder, int cell) {
    holders[index] = holder;
    cells[index] = cell;
  }

  /** Copies a pick over an earlier one, as a filter does before it {@link #truncate}s. */
  public void move(int from, int to) {
    if (from != to) {
      set(to, holders[from], cells[from]);
    }
  }

  /** Keeps the picks that satisfy a condition as its {@code %}. */
  public void keep(Condition condition, EffectArgs outer) {
    CallStack calls = outer.world().calls();
    EffectArgs args = calls.push(outer);
    try {
      int kept = 0;
      for (int i = 0; i < size; i++) {
        if (condition.test(focus(i, args))) {
          move(i, kept++);
        }
      }
      size = kept;
    } finally {
      calls.pop();
    }
  }

  public void dropRepeatedCells() {
    BitSet seen = new BitSet();
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!seen.get(cells[i])) {
        seen.set(cells[i]);
        move(i, kept++);
      }
    }
    size = kept;
  }

  /** Keeps the first picks. */
  public void truncate(int newSize) {
    size = newSize;
  }

  /** The cells of the picks that have one. */
  public List<Integer> cells() {
    return Arrays.stream(cells, 0, size).filter(cell -> cell != Board.NOWHERE).boxed().toList();
  }

  public List<Pick> picks() {
    List<Pick> picks = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      picks.add(new Pick(holders[i], cells[i]));
    }
    return Collections.unmodifiableList(picks);
  }
}
