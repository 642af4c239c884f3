package dev.defsmith.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.defsmith.core.mod.ModFile;
import dev.defsmith.defs.grid.SquareBoard;
import dev.defsmith.defs.world.Holder;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

/** The game's own map class. The rules ask it about the terrain, and keep track of who is where. */
final class Room implements SquareBoard {
  static final int WIDTH = 13;
  static final int HEIGHT = 9;

  private List<String> plan = List.of();

  /** Takes its walls from an asset, also after that has been edited. */
  void read(ModFile asset) throws IOException {
    plan = new String(asset.read(), UTF_8).lines().toList();
  }

  char sign(int cell) {
    String line = row(cell) < plan.size() ? plan.get(row(cell)) : "";
    return column(cell) < line.length() ? line.charAt(column(cell)) : '#';
  }

  boolean isWall(int cell) {
    return cell == NOWHERE || sign(cell) == '#';
  }

  /** The cell so many squares across and down from another, or {@link #NOWHERE}. */
  int beside(int cell, int across, int down) {
    return cellAt(column(cell) + across, row(cell) + down);
  }

  /** The open squares next to one. */
  List<Integer> around(int cell) {
    return Stream.of(
            beside(cell, -1, 0), beside(cell, 1, 0), beside(cell, 0, -1), beside(cell, 0, 1))
        .filter(next -> !isWall(next))
        .toList();
  }

  /** How far it is to walk to each square that can be reached. */
  Map<Integer, Integer> stepsFrom(int start) {
    Map<Integer, Integer> steps = new HashMap<>(Map.of(start, 0));
    for (Queue<Integer> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
      int cell = open.remove();
      for (int next : around(cell)) {
        if (steps.putIfAbsent(next, steps.getOrDefault(cell, 0) + 1) == null) {
          open.add(next);
        }
      }
    }
    return steps;
  }

  @Override
  public int width() {
    return WIDTH;
  }

  @Override
  public int height() {
    return HEIGHT;
  }

  @Override
  public boolean blocksSight(int x, int y) {
    return isWall(cellAt(x, y));
  }

  @Override
  public boolean isPassable(Holder who, int cell) {
    return !isWall(cell);
  }

  @Override
  public void moved(Holder who, int from, int to) {
    if (to != NOWHERE) {
      who.host(Actor.class).ifPresent(actor -> actor.goTo(column(to), row(to), from == NOWHERE));
    }
  }
}
