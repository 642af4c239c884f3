package dev.defsmith.defs.world;

/**
 * The shape and terrain of a map, which a game supplies from its own map class. Cells are numbered
 * from 0. The rules keep track of who stands where.
 */
public interface Board {
  /** Stands for no cell. */
  int NOWHERE = -1;

  int cellCount();

  /** The cell at those coordinates, or {@link #NOWHERE}. */
  int cellAt(int x, int y);

  /** Where a cell's centre lies, in a plane in which neighbours are 1 apart. */
  double x(int cell);

  double y(int cell);

  /** The number of steps between two cells, were nothing in the way. */
  int distance(int from, int to);

  /** Adds every cell at no more than that distance, in the order of their numbers. */
  void within(int centre, int distance, Selection out);

  /** Whether the terrain lets that holder stand there. Other units do not count. */
  boolean isPassable(Holder who, int cell);

  boolean hasLineOfSight(int from, int to);

  /** Called after a holder was placed, moved or removed; either cell may be {@link #NOWHERE}. */
  default void moved(Holder who, int from, int to) {}

  /** Lifts the fog of war from a cell for that holder's side. */
  default void reveal(Holder viewer, int cell) {}

  /** Whether a cell is free of fog for that holder's side. */
  default boolean isRevealed(Holder viewer, int cell) {
    return true;
  }
}
