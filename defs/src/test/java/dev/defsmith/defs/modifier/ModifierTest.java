package dev.defsmith.defs.modifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.effect.MagicEffect;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.testgame.Counter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModifierTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <ModifierDef Id="Dot" Duration="3" Interval="1"><Handlers><li Event="Interval"><Effect Class="DamageEffect" Amount="10"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Undying" Duration="1"><Handlers><li Event="Expire"><Effect Class="ApplyEffect" Modifier="Undying"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Once"><Handlers><li Event="Damaged" Uses="1"><Effect Class="HealEffect" Amount="1"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Hunter"><Handlers><li Event="Killed"><Effect Class="StatEffect" On="owner" Stat="Speed" Add="1"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Few" Stacking="Copies" MaxStacks="2"/>
          <ModifierDef Id="Pile" MaxStacks="9"><Held><li Class="StatEffect" Stat="Speed" Add="stacks"/></Held></ModifierDef>
          <EffectDef Id="Heap"><Effect Class="ApplyEffect" Modifier="Pile" Stacks="5"/></EffectDef>
          <EffectDef Id="Chip"><Effect Class="RemoveEffect" Modifier="Pile" Stacks="2"/></EffectDef>
          <ModifierDef Id="Quick" Duration="1"><Held><li Class="StatEffect" Stat="Speed" Add="10"/></Held></ModifierDef>
          <CharaDef Id="Hare"><Traits><li>Quick</li></Traits></CharaDef>
          <ModifierDef Id="Tally" Class="Game.Counter" Interval="1"/>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final Chara hero = game.chara();
  private final Clock clock = game.world.clock();

  @Test
  void aDefCanNameItsOwnClassWhoseInstancesAreNeverReused() {
    hero.apply(game.modifier("Tally"), null);
    hero.remove(game.modifier("Tally"));
    hero.apply(game.modifier("Tally"), null);

    assertThat(hero.find(Counter.class).orElseThrow().arrivals).isEqualTo(1);
  }

  @Test
  void aReusedModifierStartsAfresh() {
    for (int i = 0; i < 3; i++) {
      hero.apply(game.modifier("Once"), null);
      game.hurt(hero, 10);
      game.hurt(hero, 10);
    }
    assertThat(game.health(hero)).isEqualTo(43);
  }

  @Test
  void aModifierCanApplyItselfAsItExpires() {
    hero.apply(game.modifier("Undying"), null);
    clock.pass(10.5);

    assertThat(Modifiers.on(hero)).singleElement().extracting(Modifier::endsAt).isEqualTo(11_000L);
  }

  @Test
  void aKillOverTimeIsCreditedToTheSource() {
    Chara victim = game.chara();
    hero.apply(game.modifier("Hunter"), null);
    game.hurt(victim, 85);
    victim.apply(game.modifier("Dot"), hero);
    clock.pass(3);

    assertThat(victim.isDead()).isTrue();
    assertThat(game.stat(hero, "Core.Speed")).isEqualTo(101);
  }

  @Test
  void aModifierOutlivesItsSourceButNotItsBearer() {
    Chara source = game.chara();
    hero.apply(game.modifier("Dot"), source);
    source.destroy();
    clock.pass(1);
    hero.destroy();
    clock.pass(2);

    assertThat(game.health(hero)).isEqualTo(90);
    assertThat(game.world.holders()).isEmpty();
  }

  @Test
  void aDestroyedHolderTakesNoDamage() {
    hero.destroy();

    assertThat(game.world.combat().damage(null, hero, 5, List.of())).isEqualTo(Outcome.NOTHING);
    assertThat(game.health(hero)).isEqualTo(100);
  }

  @Test
  void timersKeepWhatIsLeftOfThemOnAnotherClockOrHolder() {
    Clock turns = game.world.clock("hero");
    Chara other = game.chara();
    turns.pass(100);
    hero.apply(game.modifier("Dot"), null);
    clock.pass(0.5);

    hero.setClock(turns);
    clock.pass(50);
    turns.pass(0.5);
    Modifiers.on(hero).get(0).moveTo(other);
    turns.pass(50);
    clock.pass(50);

    assertThat(List.of(game.health(hero), game.health(other))).containsExactly(90.0, 80.0);
  }

  @Test
  void stacksAndCopiesStopAtTheirCap() {
    Stream.of("Heap", "Heap", "Chip")
        .forEach(id -> new EffectArgs(hero).run(new MagicEffect(game.ref(EffectDef.class, id))));

    assertThat(game.stat(hero, "Core.Speed")).isEqualTo(107);
    assertThat(Stream.generate(() -> hero.apply(game.modifier("Few"), null)).limit(3))
        .containsExactly(Outcome.APPLIED, Outcome.APPLIED, Outcome.NOTHING);
  }

  @Test
  void aTraitNeitherExpiresNorIsDispelled() {
    Chara hare = game.chara("Hare");
    hare.apply(game.modifier("Quick"), null);
    assertThat(game.stat(hare, "Core.Speed")).isEqualTo(120);

    clock.pass(5);
    Modifiers.clear(hare);

    assertThat(game.stat(hare, "Core.Speed")).isEqualTo(110);
  }
}
