package dev.defsmith.defs.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.management.ThreadMXBean;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.FeatDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.schemas.DefRef;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game can count on when its own code calls the rules, and when they call back. */
class HostingTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <StatDef Id="Tally"/>
          <TagDef Id="Fire" DamageResistance="Tally"/>
          <EventDef Id="Shout"/>
          <FeatDef Id="Trap"><Handlers>
            <li Event="SteppedOn"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers></FeatDef>
          <ModifierDef Id="Quick"><Requires>%.speed > 50</Requires></ModifierDef>
          <ModifierDef Id="Polled" ParentName="Quick" CheckEvery="1"/>
          <ModifierDef Id="Copied" Duration="time" Stacking="Copies" MaxStacks="3">
            <Parameters><li Name="time" Default="1d6"/></Parameters>
          </ModifierDef>
          <ModifierDef Id="Burn" Duration="5" Interval="1" Stacking="PerStack">
            <Tags><li>Fire</li></Tags>
            <Held><li Class="StatEffect" Stat="MaxHealth" Percent="10 * stacks"/></Held>
            <Handlers>
              <li Event="Apply"><Effect Class="DamageEffect" Amount="1" Type="Fire"/></li>
              <li Event="Damaged" Uses="9"><Effect Class="HealEffect" Amount="1"/></li>
            </Handlers>
          </ModifierDef>
          <ModifierDef Id="Sting"><Handlers>
            <li Event="Apply"><Effect Class="DamageEffect" Amount="5"/></li>
          </Handlers></ModifierDef>
          <ModifierDef Id="Once"><Handlers>
            <li Event="Shout" Uses="1"><Effect Class="CueEffect" Cue="magic"/></li>
          </Handlers></ModifierDef>
          <ModifierDef Id="Brave">
            <Held><li Class="StatEffect" Stat="Speed" Add="stacks-of(Burn)"/></Held>
            <Handlers>
              <li Event="Shout" If="has(Fire) and carries(Ring) > 0">
                <Effect Class="HealEffect" Amount="1"/>
              </li>
            </Handlers>
          </ModifierDef>
          <ItemDef Id="Ring"><Aspects><li Class="EquipmentAspect">
            <Aspects><li Class="Trait" Modifier="Brave"/></Aspects>
          </li></Aspects></ItemDef>
          <CharaDef Id="Hero"><Traits><li>Brave</li></Traits></CharaDef>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final Chara hero = game.chara("Hero");
  private final DefRef<StatDef> speed = game.ref(StatDef.class, "Core.Speed");

  @Test
  void anExceptionInOneWatcherKeepsNoOtherFromRunning() {
    hero.apply(game.modifier("Quick"), null);
    hero.apply(game.modifier("Polled"), null);
    failOn(Cue.REMOVE);

    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> hero.stats().set(speed, 1));

    assertThat(Modifiers.on(hero)).hasToString("[Local.Brave]");
  }

  @Test
  void aLethalHitKillsAlthoughAListenerThrows() {
    failOn(Cue.DAMAGE);

    assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> game.hurt(hero, 500));

    assertThat(hero.isDead()).isTrue();
  }

  @Test
  void aLastUseThatFailsStillRemovesItsModifier() {
    hero.apply(game.modifier("Once"), null);
    failOn(Cue.MAGIC);

    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> hero.raise(game.ref(EventDef.class, "Shout"), null));

    assertThat(hero.has(game.modifier("Once"))).isFalse();
  }

  @Test
  void theDeadGetNoHealthFromTheGameEither() {
    game.hurt(hero, 500);

    hero.stats().add(game.world.combat().health(), 5);

    assertThat(game.health(hero)).isZero();
  }

  @Test
  void oneWhoFallsToTheSameSquareOfAnotherMapSetsOffNoSecondTrap() {
    GameMap floor = game.world.createMap(new SquareGrid(2, 2));
    GameMap cellar = game.world.createMap(new SquareGrid(2, 2));
    floor.place(game.world.create(game.ref(FeatDef.class, "Trap").get()), 1);
    floor.place(game.world.create(game.ref(FeatDef.class, "Trap").get()), 1);
    on(Cue.STAT, () -> cellar.place(hero, 1));

    floor.place(hero, 1);

    assertThat(game.stat(hero, "Tally")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Quick", "Polled", "Copied", "Burn"})
  void aCharacterWithTraitsAndEquipmentAllocatesNothingOnceWarm(String id) {
    hero.equip(hero.obtain(game.item("Ring")));
    DefRef<ModifierDef> modifier = game.modifier(id);
    DefRef<EventDef> shout = game.ref(EventDef.class, "Shout");
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int calls = 5000;
    long bytes = 0;

    for (int round = 0; round < 2; round++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < calls; i++) {
        hero.apply(modifier, hero);
        hero.apply(modifier, null);
        hero.stat(speed);
        hero.raise(shout, hero);
        hero.remove(modifier);
      }
      bytes = thread.getCurrentThreadAllocatedBytes() - before;
    }

    // The JVM allocates a little when it compiles; one object for each call would be 16 bytes.
    assertThat(bytes / calls).isLessThan(8);
  }

  @Test
  void aModifierThatAListenerMovesActsOnlyWhereItEndsUp() {
    Chara first = game.chara();
    Chara second = game.chara();
    double full = game.health(first);
    DefRef<ModifierDef> sting = game.modifier("Sting");
    on(
        Cue.APPLY,
        () -> {
          game.world.onCue(cue -> {});
          first.remove(sting);
          second.apply(sting, null);
        });

    first.apply(sting, null);

    assertThat(game.health(first)).isEqualTo(full);
    assertThat(game.health(second)).isEqualTo(full - 5);
  }

  private void failOn(String name) {
    on(
        name,
        () -> {
          throw new ArithmeticException();
        });
  }

  private void on(String name, Runnable action) {
    game.world.onCue(
        cue -> {
          if (cue.name().equals(name)) {
            action.run();
          }
        });
  }
}
