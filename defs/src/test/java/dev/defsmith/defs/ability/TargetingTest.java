package dev.defsmith.defs.ability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.grid.SquareBoard;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Relations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TargetingTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <StatDef Id="Mana" Pool="true" Default="10"/>
          <CharaDef Id="Mage" Team="A"><Abilities><li>Warp</li><li>Ray</li><li>Bless</li><li>Zap</li><li>Rite</li><li>Odd</li></Abilities></CharaDef>
          <AbilityDef Id="Rite">
            <Targets>
              <li Class="BallTarget" Name="circle" Radius="1"/>
              <li Class="UnitTarget" Name="who" If="ally(%)"/>
              <li Class="BallTarget" Name="halo" From="who" Radius="0"/>
              <li Class="BallTarget" Name="blast" Range="1" Radius="1"/>
            </Targets>
            <Effect Class="CueEffect" Cue="rite"/>
          </AbilityDef>
          <AbilityDef Id="Odd">
            <Targets><li Class="CellTarget" Name="where" Range="2" If="1 / %.x > 5"/></Targets>
            <Effect Class="CueEffect" Cue="odd"/>
          </AbilityDef>
          <AbilityDef Id="Warp">
            <Gate><Cost><Mana>6</Mana></Cost></Gate>
            <Targets>
              <li Class="UnitTarget" Name="who" Range="1" If="ally(%)"/>
              <li Class="CellTarget" Name="where" Range="2" If="empty(%) and passable(who, %)"/>
            </Targets>
            <Effect Class="MoveEffect" On="who" To="where"/>
          </AbilityDef>
          <AbilityDef Id="Ray">
            <Targets><li Class="LineTarget" Name="line" Range="6"/></Targets>
            <Effect Class="CueEffect" Cue="ray" Amount="count(line)"/>
          </AbilityDef>
          <AbilityDef Id="Bless">
            <Targets><li Class="UnitTarget" Name="foe" If="enemy(%)" Optional="true"/></Targets>
            <Effect Class="StatEffect" On="owner" Stat="Speed" Add="if(exists(foe), 2, 1)"/>
          </AbilityDef>
          <AbilityDef Id="Zap">
            <Targets><li Class="UnitTarget" If="enemy(%)"/></Targets>
            <Effect Class="DamageEffect" Amount="5"/>
          </AbilityDef>
          """);

  /** A game's own map: it inherits no class, and hears of moves. */
  private static final class Room implements SquareBoard {
    final List<String> moves = new ArrayList<>();

    @Override
    public int width() {
      return 9;
    }

    @Override
    public int height() {
      return 9;
    }

    @Override
    public boolean blocksSight(int x, int y) {
      return (x * 7 + y * 3) % 11 == 5;
    }

    @Override
    public boolean isPassable(Holder who, int cell) {
      return true;
    }

    @Override
    public void moved(Holder who, int from, int to) {
      who.host(String.class).ifPresent(name -> moves.add(name + " to " + to));
    }
  }

  private final TestGame game = new TestGame(DEFS, 1);
  private final Room room = new Room();
  private final GameMap map = game.world.createMap(room);
  private final Chara mage = game.chara("Mage");
  private final Chara ally = game.world.attach("pawn", game.ref(CharaDef.class, "Mage").get());

  @BeforeEach
  void place() {
    map.place(mage, 0);
    map.place(ally, 1);
  }

  @Test
  void aPlayerIsAskedOnlyWhereThereIsAChoiceAndAClickFindsItsCandidate() {
    Step who = ability("Warp").begin().stepToAsk().orElseThrow();
    assertThat(who.at(1)).contains(Pick.of(ally));
    assertThat(who.at(9)).as("in range, but empty").isEmpty();

    Targeting bless = ability("Bless").begin();
    assertThat(bless.stepToAsk()).isEmpty();
    assertThat(bless.commit().wasUsed()).isTrue();
  }

  @Test
  void aPlayerCanGoBackAndPaysOnlyOnCommit() {
    Targeting warp = ability("Warp").begin();
    assertThat(warp.step())
        .contains(new Step(List.of(Pick.of(ally)), List.of(0, 1, 9), true, true));
    assertThat(warp.pick(Pick.of(1))).as("a square stands for its unit").isEmpty();
    assertThat(warp.pick(Pick.of(2))).isEmpty();

    assertThat(warp.back()).isTrue();
    assertThat(warp.pick(Pick.of(3)).map(Refusal::reason)).contains(Reason.BAD_TARGET);
    assertThat(warp.pick(Pick.of(18))).isEmpty();
    assertThat(game.stat(mage, "Mana")).isEqualTo(10);

    assertThat(warp.commit()).isEqualTo(new Result(Outcome.APPLIED, Optional.empty()));
    assertThat(game.stat(mage, "Mana")).isEqualTo(4);
    assertThat(room.moves).containsExactly("pawn to 1", "pawn to 18");
    assertThat(ability("Warp").begin().refusal())
        .contains(new Refusal(Reason.COST, "Mage has too little Mana for Warp"));
  }

  @Test
  void aUiCanShowAStepThatDoesNotAskAndTakeItBack() {
    Targeting rite = ability("Rite").begin();
    Step circle = new Step(List.of(Pick.of(0)), List.of(0, 1, 9), false, true);
    assertThat(rite.step()).contains(circle);

    assertThat(rite.next()).isEmpty();
    assertThat(rite.next().map(Refusal::reason)).as("this one asks").contains(Reason.BAD_TARGET);
    assertThat(rite.back()).isTrue();
    assertThat(rite.step()).contains(circle);
    assertThat(rite.back()).isFalse();
  }

  @Test
  void goingBackPassesOverTheStepsThatThePlayerNeverSaw() {
    Targeting rite = ability("Rite").begin();
    Optional<Step> who = rite.stepToAsk();
    rite.pick(Pick.of(ally));
    assertThat(rite.stepToAsk().map(Step::more)).contains(false);

    assertThat(rite.back()).isTrue();
    assertThat(rite.stepToAsk()).isEqualTo(who);
    assertThat(rite.back()).isFalse();
  }

  @Test
  void aButtonIsGreyIfTheFirstStepThatAsksHasNoCandidate() {
    assertThat(ability("Rite").begin().refusal()).isEmpty();
    ally.destroy();
    assertThat(ability("Rite").begin().refusal().map(Refusal::reason)).contains(Reason.NO_TARGET);
  }

  @Test
  void aFaultyStepOffersNothing() {
    Targeting odd = ability("Odd").begin();

    assertThat(odd.step().orElseThrow().candidates()).isEmpty();
    assertThat(odd.refusal().map(Refusal::reason)).contains(Reason.FAULT);
    assertThat(ability("Odd").legalUses()).isEmpty();
  }

  @Test
  void everyListedUseGoesAhead() {
    assertThat(ability("Rite").legalUses())
        .hasSize(3)
        .allMatch(picks -> ability("Rite").use(picks.toArray(Pick[]::new)).wasUsed());
  }

  @Test
  void theCommitChecksEveryPickAgain() {
    Targeting warp = ability("Warp").begin();
    warp.pick(Pick.of(ally));
    warp.pick(Pick.of(2));
    Chara intruder = game.chara();
    map.place(intruder, 2);

    assertThat(warp.commit().refusal())
        .contains(new Refusal(Reason.BAD_TARGET, "Warp cannot be aimed at that square"));
    assertThat(game.stat(mage, "Mana")).isEqualTo(10);
    intruder.destroy();
    assertThat(warp.commit().wasUsed()).isTrue();
  }

  @Test
  void anAiGetsEveryLegalUse() {
    assertThat(ability("Warp").legalUses())
        .containsExactlyElementsOf(
            IntStream.of(2, 9, 10, 18)
                .mapToObj(cell -> List.of(Pick.of(ally), Pick.of(cell)))
                .toList());
    assertThat(ability("Zap").legalUses()).isEmpty();
    assertThat(ability("Zap").begin().refusal().map(Refusal::reason)).contains(Reason.NO_TARGET);
  }

  @Test
  void anOptionalStepIsSkippedOnlyIfItIsEmpty() {
    assertThat(ability("Bless").legalUses()).containsExactly(List.of());
    assertThat(ability("Bless").use().wasUsed()).isTrue();
    ally.setTeam("B");
    assertThat(ability("Bless").use().wasUsed()).isFalse();
    ability("Bless").use(Pick.of(ally));

    assertThat(game.stat(mage, "Core.Speed")).isEqualTo(103);
  }

  @Test
  void aLineIsOneCellWideAndRunsThroughItsAim() {
    map.place(mage, room.cellAt(4, 4));
    Targeting ray = ability("Ray").begin();

    assertThat(ray.preview(Pick.of(room.cellAt(5, 5))))
        .containsExactly(room.cellAt(5, 5), room.cellAt(6, 6), room.cellAt(7, 7));
    for (Pick aim : ray.step().orElseThrow().candidates()) {
      List<Integer> line = ray.preview(aim);
      assertThat(line).contains(aim.cell());
      assertThat(
              line.stream()
                  .map(
                      cell ->
                          Math.max(Math.abs(room.column(cell) - 4), Math.abs(room.row(cell) - 4))))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void sightIsMutualAndWallsBlockIt() {
    assertThat(room.hasLineOfSight(room.cellAt(6, 0), room.cellAt(8, 0))).isFalse();
    assertThat(room.hasLineOfSight(room.cellAt(0, 0), room.cellAt(7, 0))).isTrue();
    IntStream.range(0, 81 * 81)
        .forEach(
            i ->
                assertThat(room.hasLineOfSight(i / 81, i % 81))
                    .isEqualTo(room.hasLineOfSight(i % 81, i / 81)));
  }

  @Test
  void aGameNeedsNoMapAndCanDecideWhoIsAnEnemy() {
    map.remove(mage);
    map.remove(ally);
    game.world.setRelations((a, b) -> Relations.Relation.ENEMY);

    assertThat(ability("Zap").legalUses()).containsExactly(List.of(Pick.of(ally)));
    ability("Zap").use(Pick.of(ally));
    assertThat(game.health(ally)).isEqualTo(95);
  }

  private Ability ability(String id) {
    return mage.ability(game.ref(AbilityDef.class, id).get()).orElseThrow();
  }
}
