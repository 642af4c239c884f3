package dev.defsmith.defs.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.patches.After;
import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.weave.Patcher;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SightTest {
  @Test
  void aSweepSeesExactlyWhatSingleLinesSee() {
    Random random = new Random(1);
    for (int round = 0; round < 1500; round++) {
      SquareGrid grid =
          new SquareGrid(1 + random.nextInt(40), 1 + random.nextInt(40), random.nextBoolean());
      for (int walls = random.nextInt(1 + grid.cellCount() / 4); walls > 0; walls--) {
        grid.setTerrain(random.nextInt(grid.cellCount()), SquareGrid.Terrain.WALL);
      }
      for (int sweep = 0; sweep < 3; sweep++) {
        int origin = random.nextInt(grid.cellCount());
        int reach = sweep == 0 ? Integer.MAX_VALUE : random.nextInt(30) - 1;
        Selection cells = new Selection();
        grid.within(origin, reach, cells);
        List<Pick> expected =
            cells.picks().stream()
                .filter(pick -> grid.hasLineOfSight(origin, pick.cell()))
                .toList();

        Sight.keepVisible(grid, origin, reach, cells, 0);
        Selection added = new Selection();
        Sight.addVisible(grid, origin, reach, added);

        assertThat(cells.picks())
            .as("round %d", round)
            .isEqualTo(expected)
            .isEqualTo(added.picks());
      }
    }
  }

  @Test
  void aBoardThatDecidesSightItselfIsAsked() {
    record Smoky(int width, int height) implements SquareBoard {
      @Override
      public boolean blocksSight(int x, int y) {
        return false;
      }

      @Override
      public boolean isPassable(Holder who, int cell) {
        return true;
      }

      @Override
      public boolean hasLineOfSight(int from, int to) {
        return distance(from, to) <= 1;
      }
    }
    Selection seen = new Selection();

    Sight.addVisible(new Smoky(20, 20), 0, 15, seen);

    assertThat(seen.picks()).extracting(Pick::cell).containsExactly(0, 1, 20);
  }

  static final class Fog {
    @After(type = SquareBoard.class, method = "hasLineOfSight")
    static boolean thick(boolean sees, SquareBoard self, int from, int to) {
      return sees && self.distance(from, to) <= 1;
    }
  }

  @Test
  void aModThatPatchesSightIsAsked() {
    Selection seen = new Selection();

    try (Patcher patcher = new Patcher(failure -> fail(failure.toString()))) {
      patcher.apply(List.of(PatchSet.of("Fog", Fog.class)));
      Sight.addVisible(new SquareGrid(20, 20), 0, 15, seen);
    }

    assertThat(seen.cells()).containsExactly(0, 1, 20);
    assertThat(FieldOfView.ifWorthwhile(new SquareGrid(20, 20), 0, 15, 400)).isNotNull();
  }

  @Test
  void earlierPicksAndThoseOnNoCellStay() {
    SquareGrid grid = new SquareGrid(3, 1);
    grid.setTerrain(1, SquareGrid.Terrain.WALL);
    for (int copies : List.of(1, 50)) {
      Selection picks = new Selection();
      IntStream.range(0, 1 + copies).forEach(unused -> picks.add(2));
      picks.add(Board.NOWHERE);

      Sight.keepVisible(grid, 0, 2, picks, 1);

      assertThat(picks.picks()).containsExactly(Pick.of(2), Pick.of(Board.NOWHERE));
    }
  }
}
