package dev.defsmith.defs.save;

import com.google.common.base.CharMatcher;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * A {@link SquareGrid} in a save.
 *
 * @param rows a character for each square: {@code .} is floor, {@code #} a wall and {@code ~} a pit
 * @param seen for each team, rows in which {@code o} is free of fog
 */
record SavedGrid(@XmlAttribute boolean diagonal, List<String> rows, Map<String, List<String>> seen)
    implements Checked {
  private static final String SQUARES = ".#~";
  private static final List<SquareGrid.Terrain> TERRAINS =
      List.of(SquareGrid.Terrain.FLOOR, SquareGrid.Terrain.WALL, SquareGrid.Terrain.PIT);

  static SavedGrid of(SquareGrid grid) {
    Map<String, List<String>> seen = new TreeMap<>();
    for (String team : grid.viewers()) {
      seen.put(team, draw(grid, cell -> grid.isRevealed(team, cell) ? 'o' : '.'));
    }
    return new SavedGrid(
        grid.hasDiagonalSteps(),
        draw(grid, cell -> SQUARES.charAt(TERRAINS.indexOf(grid.terrain(cell)))),
        seen);
  }

  @Override
  public void check(Problems problems) {
    if (rows.isEmpty()
        || rows.get(0).isEmpty()
        || !fits(rows, SQUARES)
        || !seen.values().stream().allMatch(fog -> fits(fog, "o."))) {
      problems.error("rows", "the rows of a grid differ in size, or hold an unknown square", "");
    }
  }

  SquareGrid toGrid() {
    SquareGrid grid = new SquareGrid(rows.get(0).length(), rows.size(), diagonal);
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      grid.setTerrain(cell, TERRAINS.get(SQUARES.indexOf(at(rows, grid, cell))));
      for (Map.Entry<String, List<String>> fog : seen.entrySet()) {
        if (at(fog.getValue(), grid, cell) == 'o') {
          grid.reveal(fog.getKey(), cell);
        }
      }
    }
    return grid;
  }

  private boolean fits(List<String> drawing, String allowed) {
    return drawing.size() == rows.size()
        && drawing.stream()
            .allMatch(
                row ->
                    row.length() == rows.get(0).length()
                        && CharMatcher.anyOf(allowed).matchesAllOf(row));
  }

  private static char at(List<String> drawing, SquareGrid grid, int cell) {
    return drawing.get(grid.row(cell)).charAt(grid.column(cell));
  }

  private static List<String> draw(SquareGrid grid, IntFunction<Character> square) {
    List<String> drawing = new ArrayList<>();
    for (int y = 0; y < grid.height(); y++) {
      char[] row = new char[grid.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = square.apply(grid.cellAt(x, y));
      }
      drawing.add(new String(row));
    }
    return drawing;
  }
}
