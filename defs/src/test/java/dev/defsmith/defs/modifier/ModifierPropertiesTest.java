package dev.defsmith.defs.modifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ModifierPropertiesTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <StatDef Id="Might" Default="0.1"/>
          <StatDef Id="Heat" Pool="true" Linger="0.3" Decay="7"/>
          <TagDef Id="Bad"/>
          <CharaDef Id="Dummy"><Stats><Health>100000</Health></Stats></CharaDef>
          <ModifierDef Id="Add" Stacking="Shared" Duration="1.7"><Held><li Class="StatEffect" Stat="Might" Add="0.7 * stacks"/></Held></ModifierDef>
          <ModifierDef Id="Mul" Stacking="PerStack" MaxStacks="3" Duration="0.9"><Held><li Class="StatEffect" Stat="Might" Mul="pow(1.1, stacks)"/></Held></ModifierDef>
          <ModifierDef Id="Percent" Stacking="Copies"><Tags><li>Bad</li></Tags><Held><li Class="StatEffect" Stat="Might" Percent="-33.3"/></Held></ModifierDef>
          <ModifierDef Id="Set" PerSource="true" Duration="11" Refresh="Extend"><Held><li Class="StatEffect" Stat="Might" Set="%.might / 3 + %.heat"/></Held></ModifierDef>
          <ModifierDef Id="Fickle" WhenUnmet="Suspend" CheckEvery="0.25"><Requires>%.heat > 3</Requires><Held><li Class="StatEffect" Stat="Might" Add="1e9"/></Held></ModifierDef>
          <ModifierDef Id="Dot" Duration="2.3" Interval="0.07"><Handlers>
            <li Event="Interval"><Effect Class="DamageEffect" Amount="1"/></li>
            <li Event="Interval" Chance="0.5" Cooldown="0.2"><Effect Class="StatEffect" Stat="Heat" Add="1d4"/></li>
            <li Event="Expire" Chance="0.5"><Effect Class="ApplyEffect" On="source" Modifier="Dot"/></li>
          </Handlers></ModifierDef>
          <ModifierDef Id="Hot" Duration="0.4"><AutoApply If="%.heat > 5" Cooldown="1.1"/>
            <Handlers><li Event="Apply"><Effect Class="DamageEffect" Amount="1d20"/></li></Handlers>
          </ModifierDef>
          """);
  private static final List<String> IDS = List.of("Add", "Mul", "Percent", "Set", "Fickle", "Dot");

  @Property(tries = 200, seed = "1")
  void anySequenceOfApplyAndRemoveReturnsAStatToItsExactBase(@ForAll long seed) {
    TestGame game = new TestGame(DEFS, seed);
    Random random = new Random(seed);
    List<Chara> units = List.of(game.chara("Dummy"), game.chara("Dummy"));
    for (int i = 0; i < 60; i++) {
      Chara unit = act(game, units, random);
      game.world.clock().advance(random.nextInt(400));
      assertThat(game.stat(unit, "Might"))
          .isEqualTo(unit.stats().explain(game.ref(StatDef.class, "Might")).value());
    }

    for (Chara unit : units) {
      IDS.forEach(id -> unit.remove(game.modifier(id)));
      assertThat(game.stat(unit, "Might")).isEqualTo(0.1);
    }
    assertThat(game.faults).isEmpty();
  }

  @Property(tries = 60, seed = "1")
  void anyStepSizeGivesTheSameRun(@ForAll long seed, @ForAll long cuts) {
    Random random = new Random(cuts);

    List<String> whole = run(seed, true, clock -> clock.pass(1));

    assertThat(
            run(seed, true, clock -> IntStream.range(0, 144).forEach(i -> clock.pass(1 / 144.0))))
        .isEqualTo(whole);
    assertThat(
            run(
                seed,
                true,
                clock -> {
                  for (long end = clock.now() + 1000; clock.now() < end; ) {
                    clock.advance(Math.min(random.nextInt(300), end - clock.now()));
                  }
                }))
        .isEqualTo(whole);
  }

  @Property(tries = 60, seed = "1")
  void listeningToCuesChangesNothing(@ForAll long seed) {
    assertThat(
            run(seed, true, clock -> clock.pass(1)).stream().filter(line -> line.startsWith("=")))
        .isEqualTo(run(seed, false, clock -> clock.pass(1)));
  }

  /** Every cue with its tick, and the stats after each second. */
  private static List<String> run(long seed, boolean cues, Consumer<Clock> passOneSecond) {
    TestGame game = new TestGame(DEFS, seed);
    Random random = new Random(seed);
    List<Chara> units = List.of(game.chara("Dummy"), game.chara("Dummy"));
    List<String> log = new ArrayList<>();
    if (cues) {
      game.world.onCue(
          cue -> log.add(game.world.clock().now() + " " + cue.target().id() + " " + cue));
    }
    for (int second = 0; second < 12; second++) {
      for (int i = 0; i < 4; i++) {
        act(game, units, random);
      }
      passOneSecond.accept(game.world.clock());
      units.forEach(
          unit ->
              log.add(
                  "="
                      + game.health(unit)
                      + " "
                      + game.stat(unit, "Might")
                      + " "
                      + game.stat(unit, "Heat")));
    }
    return log;
  }

  private static Chara act(TestGame game, List<Chara> units, Random random) {
    Chara unit = units.get(random.nextInt(units.size()));
    DefRef<ModifierDef> modifier = game.modifier(IDS.get(random.nextInt(IDS.size())));
    switch (random.nextInt(8)) {
      case 0 -> unit.remove(modifier);
      case 1 -> Modifiers.dispel(game.ref(TagDef.class, "Bad"), unit);
      default -> unit.apply(modifier, units.get(random.nextInt(units.size())));
    }
    return unit;
  }
}
