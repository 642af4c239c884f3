package dev.defsmith.defs.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatsTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <StatDef Id="Might" Default="10" Max="100" Round="Down"/>
          <StatDef Id="Luck"/>
          <ModifierDef Id="Half"><Held><li Class="StatEffect" Stat="Might" Set="%.might / 2"/></Held></ModifierDef>
          <ModifierDef Id="Twice"><Held><li Class="StatEffect" Stat="Might" Mul="2"/></Held></ModifierDef>
          <ModifierDef Id="More" Stacking="Copies"><Held><li Class="StatEffect" Stat="Might" Percent="25"/></Held></ModifierDef>
          <ModifierDef Id="Plus"><Held><li Class="StatEffect" Stat="Might" Add="3"/></Held></ModifierDef>
          <ModifierDef Id="Lucky"><Held><li Class="StatEffect" Stat="Might" Add="6 / %.luck"/></Held></ModifierDef>
          <ModifierDef Id="Envy"><Held><li Class="StatEffect" Stat="Might" Add="source.might"/></Held></ModifierDef>
          <ModifierDef Id="Big"><Held><li Class="StatEffect" Stat="MaxHealth" Add="50"/></Held></ModifierDef>
          <ModifierDef Id="Unsafe"><Handlers><li Event="Apply"><Effect Class="StatEffect" Stat="Might" Add="1 / %.luck"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Proud"><Requires>%.might ge 13</Requires></ModifierDef>
          <CharaDef Id="Ogre"><Traits><li>Big</li></Traits><Stats><Might>20</Might></Stats></CharaDef>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final DefRef<StatDef> might = game.ref(StatDef.class, "Might");
  private final Chara hero = game.chara();

  @Test
  void layersWorkInTheirOwnOrderAndExplainThemselves() {
    Stream.of("Half", "Twice", "More", "More", "Plus")
        .forEach(id -> hero.apply(game.modifier(id), null));

    assertThat(hero.stats().explain(might).toString())
        .isEqualTo(
            """
            Local.Might is 19
              base 10
              + 3 from Local.Plus = 13
              + 25% from Local.More = 16.25
              + 25% from Local.More = 19.5
              x 2 from Local.Twice = 39
              set to 19.5 from Local.Half = 19.5
              limits and rounding = 19""");
  }

  @Test
  void aPoolStartsFullAndShrinksWithItsMaximum() {
    assertThat(game.health(game.chara("Ogre"))).isEqualTo(150);

    hero.apply(game.modifier("Big"), null);
    assertThat(game.health(hero)).isEqualTo(100);
    hero.stats().set(game.world.combat().health(), 999);
    assertThat(game.health(hero)).isEqualTo(150);
    hero.remove(game.modifier("Big"));
    hero.apply(game.modifier("Big"), null);
    assertThat(game.health(hero)).isEqualTo(100);
  }

  @Test
  void aDivisionByZeroIsReportedAndCorruptsNothing() {
    hero.apply(game.modifier("Unsafe"), null);
    hero.apply(game.modifier("Lucky"), null);

    assertThat(hero.stat(might)).isEqualTo(10);
    assertThat(game.faults)
        .extracting(fault -> fault.origin().line() + ": " + fault.message())
        .containsExactly(
            "10: division by zero in Local.Unsafe", "7: division by zero in Local.Lucky");
    hero.stats().set(game.ref(StatDef.class, "Luck"), 2);
    assertThat(hero.stat(might)).isEqualTo(13);
  }

  @Test
  void aRequirementHearsOfAChangeToWhatItsStatIsDerivedFrom() {
    DefRef<StatDef> luck = game.ref(StatDef.class, "Luck");
    hero.stats().set(luck, 2);
    hero.apply(game.modifier("Lucky"), null);
    assertThat(hero.apply(game.modifier("Proud"), null)).isEqualTo(Outcome.APPLIED);

    hero.stats().set(luck, 6);

    assertThat(hero.has(game.modifier("Proud"))).isFalse();
  }

  @Test
  void twoUnitsThatReadEachOtherComeToAnEnd() {
    Chara rival = game.chara();
    hero.apply(game.modifier("Envy"), rival);
    rival.apply(game.modifier("Envy"), hero);

    assertThat(List.of(hero.stat(might), rival.stat(might))).containsExactly(30.0, 30.0);
  }

  @Test
  void clearingDropsLayersAndResettingUndoesTheRest() {
    Chara ogre = game.chara("Ogre");
    ogre.apply(game.modifier("Twice"), null);
    ogre.stats().add(might, 1);
    game.hurt(ogre, 10);

    Modifiers.clear(ogre);
    assertThat(List.of(ogre.stat(might), game.health(ogre))).containsExactly(21.0, 140.0);
    ogre.resetToDef();
    assertThat(List.of(ogre.stat(might), game.health(ogre))).containsExactly(20.0, 150.0);
  }

  @Test
  void aReferenceFromAnotherLoadIsRefused() {
    DefRef<StatDef> foreign = new TestGame("<StatDef Id='Might'/>").ref(StatDef.class, "Might");

    assertThatThrownBy(() -> hero.stat(foreign)).hasMessageContaining("from another load");
    assertThatThrownBy(() -> hero.stats().set(foreign, 1))
        .hasMessageContaining("from another load");
  }
}
