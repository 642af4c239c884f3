package dev.defsmith.defs.scenario;

import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.grid.SquareGrid.Terrain;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.MapDef;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefItems;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRef;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;

/** The map of a scenario. */
@DefDoc("A grid, with its top left square at cell(0, 0).")
public record ScenarioMap(
    @DefDoc("The kind of map.") @XmlAttribute @DefDefault("Core.Map") DefRef<MapDef> def,
    @DefDoc("Its width, if the rows are not wider.")
        @XmlAttribute
        @DefDefault("12")
        @DefBounds(min = 1, max = 1000)
        int width,
    @DefDoc("Its height, if there are not more rows.")
        @XmlAttribute
        @DefDefault("12")
        @DefBounds(min = 1, max = 1000)
        int height,
    @DefDoc("Whether a diagonal is one step.") @XmlAttribute boolean diagonal,
    @DefDoc("Its first rows: . is floor, # a wall and ~ a pit.")
        @DefItems
        @DefPattern("[.#~]{1,1000}")
        List<String> rows) {

  GameMap create(World world) {
    int widest = rows.stream().mapToInt(String::length).max().orElse(0);
    SquareGrid grid =
        new SquareGrid(Math.max(width, widest), Math.max(height, rows.size()), diagonal);
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        char square = rows.get(y).charAt(x);
        grid.setTerrain(
            grid.cellAt(x, y),
            square == '#' ? Terrain.WALL : square == '~' ? Terrain.PIT : Terrain.FLOOR);
      }
    }
    return world.createMap(def.get(), grid);
  }
}
