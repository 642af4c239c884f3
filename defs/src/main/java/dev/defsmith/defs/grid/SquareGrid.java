package dev.defsmith.defs.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.defs.world.Holder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A square map with walls, pits and fog of war for each team. It starts as open floor, all in fog.
 */
public final class SquareGrid implements SquareBoard {
  public enum Terrain {
    FLOOR,
    /** Stops movement and sight. */
    WALL,
    /** Stops movement only. */
    PIT
  }

  private final int width;
  private final int height;
  private final boolean diagonalSteps;
  private final Terrain[] terrain;
  private final Map<String, BitSet> revealed = new HashMap<>();

  public SquareGrid(int width, int height) {
    this(width, height, false);
  }

  public SquareGrid(int width, int height, boolean diagonalSteps) {
    checkArgument(width > 0 && height > 0, "a grid needs at least one cell");
    this.width = width;
    this.height = height;
    this.diagonalSteps = diagonalSteps;
    terrain = new Terrain[Math.multiplyExact(width, height)];
    Arrays.fill(terrain, Terrain.FLOOR);
  }

  public Terrain terrain(int cell) {
    return terrain[cell];
  }

  public void setTerrain(int cell, Terrain kind) {
    terrain[cell] = kind;
  }

  /** Puts the whole map back in fog for a team. */
  public void hide(String team) {
    revealed.remove(team);
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public boolean hasDiagonalSteps() {
    return diagonalSteps;
  }

  @Override
  public boolean blocksSight(int x, int y) {
    return terrain[y * width + x] == Terrain.WALL;
  }

  @Override
  public boolean isPassable(Holder who, int cell) {
    return terrain[cell] == Terrain.FLOOR;
  }

  /** The teams for which any square is free of fog. */
  public Set<String> viewers() {
    return Collections.unmodifiableSet(revealed.keySet());
  }

  public void reveal(String team, int cell) {
    revealed.computeIfAbsent(team, unused -> new BitSet()).set(cell);
  }

  @Override
  public void reveal(Holder viewer, int cell) {
    reveal(viewer.team(), cell);
  }

  @Override
  public boolean isRevealed(Holder viewer, int cell) {
    return isRevealed(viewer.team(), cell);
  }

  public boolean isRevealed(String team, int cell) {
    BitSet seen = revealed.get(team);
    return seen != null && seen.get(cell);
  }
}
