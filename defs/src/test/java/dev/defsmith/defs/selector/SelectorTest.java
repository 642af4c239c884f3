package dev.defsmith.defs.selector;

import static dev.defsmith.defs.TestScenario.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Targeting;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorTest {
  private static final String DEFS =
      """
      <CharaDef Id="Mage"><Abilities><li>Splash</li><li>Pierce</li><li>Fetch</li><li>Lift</li><li>Ray</li><li>Fan</li></Abilities></CharaDef>
      <ItemDef Id="Rock"/>
      <ItemDef Id="Gem"><Abilities><li>Polish</li></Abilities></ItemDef>
      <AbilityDef Id="Splash">
        <Targets><li Class="UnitTarget" Name="foe"/><li Class="BallTarget" Name="area" At="foe" Radius="1"/></Targets>
        <Effect Class="ForEachEffect" In="area"><Effect Class="DamageEffect" Amount="10"/></Effect>
      </AbilityDef>
      <AbilityDef Id="Pierce" ParentName="Splash">
        <Targets Inherit="False">
          <li Class="UnitTarget" Name="foe"/><li Class="LineTarget" Name="area" At="foe" Range="4" Ask="false"/>
        </Targets>
      </AbilityDef>
      <AbilityDef Name="Idle" Abstract="true"><Effect Class="CueEffect" Cue="done"/></AbilityDef>
      <AbilityDef Id="Polish" ParentName="Idle"><Targets><li Class="ItemTarget" At="item"/></Targets></AbilityDef>
      <AbilityDef Id="Lift" ParentName="Idle"><Targets><li Class="ItemTarget" Range="3" At="cell(2, 0)"/></Targets></AbilityDef>
      <AbilityDef Id="Fetch" ParentName="Idle"><Targets><li Class="ItemTarget" Range="3" If="is(Gem)"/></Targets></AbilityDef>
      <AbilityDef Id="Ray" ParentName="Idle"><Targets><li Class="LineTarget" Name="area" Range="9"/></Targets></AbilityDef>
      <AbilityDef Id="Fan" ParentName="Idle"><Targets><li Class="ConeTarget" Name="area" Range="2"/></Targets></AbilityDef>
      """;

  /** The geometry of a grid, which does not let on that it is made of squares. */
  private record Disguised(SquareGrid grid) implements Board {
    @Override
    public int cellCount() {
      return grid.cellCount();
    }

    @Override
    public int cellAt(int x, int y) {
      return grid.cellAt(x, y);
    }

    @Override
    public double x(int cell) {
      return grid.x(cell);
    }

    @Override
    public double y(int cell) {
      return grid.y(cell);
    }

    @Override
    public int distance(int from, int to) {
      return grid.distance(from, to);
    }

    @Override
    public void within(int centre, int distance, Selection out) {
      grid.within(centre, distance, out);
    }

    @Override
    public boolean isPassable(Holder who, int cell) {
      return true;
    }

    @Override
    public boolean hasLineOfSight(int from, int to) {
      return true;
    }
  }

  @Test
  void aShapeCanBeAimedAtAnEarlierPick() {
    play(
        """
        <li Class="Spawn" Name="b" Chara="Mage" At="cell(2, 0)"/>
        <li Class="Spawn" Name="c" Chara="Mage" At="cell(2, 1)"/>
        <li Class="Spawn" Name="d" Chara="Mage" At="cell(4, 0)"/>
        <li Class="Use" Who="a" Ability="Splash" On="b"/>
        <li Class="Use" Who="a" Ability="Pierce" On="b"/>
        <li Class="Expect" That="a.health == 100 and b.health == 80 and c.health == 90 and d.health == 90"/>
        """);
  }

  @Test
  void aFixedAimAcceptsItsCandidateAndNothingElseThatIsThere() {
    play(
        """
        <li Class="Spawn" Name="gem" Item="Gem" At="a"/>
        <li Class="Spawn" Name="rock" Item="Rock" At="a"/>
        <li Class="ExpectStep" Who="a" Ability="Polish" Candidates="1" LegalUses="1"/>
        <li Class="Use" Who="a" Ability="Polish" On="gem"/>
        <li Class="Use" Who="a" Ability="Polish" On="rock" Refused="BadTarget"/>
        <li Class="Spawn" Name="lower" Item="Rock" At="cell(2, 0)"/>
        <li Class="Spawn" Name="upper" Item="Rock" At="cell(2, 0)"/>
        <li Class="Use" Who="a" Ability="Lift" On="upper"/>
        <li Class="Use" Who="a" Ability="Lift" On="lower" Refused="BadTarget"/>
        """);
  }

  @Test
  void aSquareStandsForACandidateThatLiesUnderSomethingElse() {
    play(
        """
        <li Class="Spawn" Item="Gem" At="cell(2, 0)"/>
        <li Class="Spawn" Item="Rock" At="cell(2, 0)"/>
        <li Class="Use" Who="a" Ability="Fetch" On="cell(2, 0)"/>
        """);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLineRunsFromItsNearEndAndIsTheSameOnAnyBoard(boolean diagonal) {
    TestGame game = new TestGame(DEFS);
    SquareGrid grid = new SquareGrid(17, 14, diagonal);
    int origin = grid.cellAt(10, 8);
    Targeting onSquares = aim(game, "Ray", grid, origin);
    Targeting elsewhere = aim(game, "Ray", new Disguised(grid), origin);

    assertThat(onSquares.step().orElseThrow().candidates())
        .isNotEmpty()
        .allSatisfy(
            pick ->
                assertThat(onSquares.preview(pick))
                    .contains(pick.cell())
                    .isEqualTo(elsewhere.preview(pick))
                    .extracting(cell -> grid.distance(origin, cell))
                    .isSorted());
  }

  @Test
  void withDiagonalStepsAConeFillsAQuarterOfASquare() {
    SquareGrid grid = new SquareGrid(5, 5, true);
    Targeting fan = aim(new TestGame(DEFS), "Fan", grid, 12);

    assertThat(fan.step().orElseThrow().candidates()).hasSize(24);
    assertThat(fan.preview(Pick.of(13))).containsExactly(4, 8, 9, 13, 14, 18, 19, 24);
    assertThat(fan.preview(Pick.of(18))).containsExactly(13, 14, 17, 18, 19, 22, 23, 24);
  }

  private static Targeting aim(TestGame game, String ability, Board board, int cell) {
    Chara mage = game.chara("Mage");
    game.world.createMap(board).place(mage, cell);
    return mage.ability(game.ref(AbilityDef.class, ability).get()).orElseThrow().begin();
  }

  private static void play(String steps) {
    assertPasses(DEFS, "<li Class='Spawn' Name='a' Chara='Mage'/>" + steps);
  }
}
