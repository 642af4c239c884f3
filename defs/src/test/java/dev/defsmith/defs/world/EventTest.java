package dev.defsmith.defs.world;

import static dev.defsmith.defs.TestScenario.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.effect.MagicEffect;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.grid.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <EventDef Id="Shout" Values="volume"><BuiltIn Class="CueEffect" Cue="built-in" Amount="event.volume"/></EventDef>
          <ModifierDef Id="Low"><Handlers><li Event="Shout" Priority="-1"><Effect Class="CueEffect" Cue="low"/></li></Handlers></ModifierDef>
          <ModifierDef Id="First"><Handlers><li Event="Shout"><Effect Class="CueEffect" Cue="first"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Second"><Handlers><li Event="Shout"><Effect Class="CueEffect" Cue="second"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Louder"><Handlers><li Event="Shout" Priority="5"><Effect Class="EventEffect" Value="volume" Mul="2"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Hush"><Handlers><li Event="Shout"><Effect Class="StopEffect"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Swap"><Handlers><li Event="Shout" Priority="9"><Effect Class="CompositeEffect">
            <li Class="RemoveEffect" Modifier="First"/><li Class="RemoveEffect" Modifier="Second"/>
            <li Class="ApplyEffect" Modifier="Second"/><li Class="RemoveEffect"/>
          </Effect></li></Handlers></ModifierDef>
          <ModifierDef Id="Ping" Stacking="Copies"><Handlers><li Event="Apply"><Effect Class="ApplyEffect" Modifier="Pong"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Pong" Stacking="Copies"><Handlers><li Event="Apply"><Effect Class="ApplyEffect" Modifier="Ping"/></li></Handlers></ModifierDef>
          <ModifierDef Id="Echo" Stacking="Copies"><Handlers><li Event="Healed"><Effect Class="RaiseEffect" Event="Healed"/></li></Handlers></ModifierDef>
          <EffectDef Id="Again"><Effect Class="MagicEffect"><Id>Again</Id></Effect></EffectDef>
          <StatDef Id="Count"/>
          <ModifierDef Id="Runaway" Duration="0"><AutoApply If="%.count > 0"/>
            <Handlers><li Event="Apply"><Effect Class="StatEffect" Stat="Count" Add="1"/></li></Handlers>
          </ModifierDef>
          <ModifierDef Id="Warded"><Handlers><li Event="TakeDamage"><Effect Class="StopEffect" Cancel="true"/></li></Handlers></ModifierDef>
          <EffectDef Id="Hit"><Parameters><li Name="size" Default="2"/><li Name="twice" Default="size * 2"/></Parameters>
            <Effect Class="DamageEffect" Amount="twice"/>
          </EffectDef>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final Chara hero = game.chara();

  @Test
  void handlersRunByPriorityThenByArrivalAndTheBuiltInLast() {
    apply("Low", "First", "Second", "Louder");

    assertThat(shout()).containsExactly("first", "second", "low", "built-in 6");
  }

  @Test
  void stoppingSkipsTheRest() {
    apply("First", "Hush", "Second");

    assertThat(shout()).containsExactly("first");
  }

  @Test
  void handlersThatLeaveAreSkippedAndThoseThatJoinMissTheEvent() {
    apply("First", "Second", "Low", "Swap");

    assertThat(shout()).containsExactly("low", "built-in 3");
    assertThat(shout()).containsExactly("second", "low", "built-in 3");
  }

  @Test
  void aLoopEndsWithAnErrorThatNamesTheChain() {
    apply("Ping");

    assertThat(game.faults)
        .extracting(Diagnostic::message)
        .containsExactly(
            "rules nest more than 100 deep: Local.Ping on Core.Apply -> Local.Pong on Core.Apply -> Local.Ping on Core.Apply -> ...");
    assertThat(shout()).as("the world goes on").containsExactly("built-in 3");
  }

  @Test
  void anEffectThatCallsItselfEnds() {
    new EffectArgs(hero).run(new MagicEffect(game.ref(EffectDef.class, "Again")));

    assertThat(game.faults)
        .singleElement()
        .satisfies(fault -> assertThat(fault.message()).contains("Local.Again -> Local.Again"));
  }

  @Test
  void handlersThatMultiplyRunOutOfBudget() {
    apply(Collections.nCopies(12, "Echo").toArray(String[]::new));

    hero.raise(game.ref(EventDef.class, "Core.Healed"), null);

    assertThat(game.faults)
        .singleElement()
        .satisfies(
            fault ->
                assertThat(fault.message())
                    .startsWith("rules ran more than 1000000 times: Local.Echo on Core.Healed"));
  }

  @Test
  void aComboThatSetsItselfOffEnds() {
    hero.stats().set(game.ref(StatDef.class, "Count"), 1);

    assertThat(game.faults)
        .singleElement()
        .satisfies(fault -> assertThat(fault.message()).contains("Local.Runaway"));
  }

  @Test
  void anEffectSaysWhetherItAppliedDidNothingOrWasCancelled() {
    Effect hit = new MagicEffect(game.ref(EffectDef.class, "Hit"));
    Effect heal = new MagicEffect(game.ref(EffectDef.class, "Core.HealCritical"));

    assertThat(new EffectArgs(hero).run(heal)).isEqualTo(Outcome.NOTHING);
    assertThat(new EffectArgs(hero).run(hit)).isEqualTo(Outcome.APPLIED);
    apply("Warded");
    assertThat(new EffectArgs(hero).run(hit)).isEqualTo(Outcome.CANCELLED);
    assertThat(game.health(hero)).isEqualTo(96);
  }

  @Test
  void aGameCanAddValuesOfItsOwnToTheArguments() {
    record Weather(String name) {}
    List<Optional<Weather>> seen = new ArrayList<>();
    Effect look = args -> Outcome.of(seen.add(args.get(Weather.class)));

    new EffectArgs(hero).put(Weather.class, new Weather("rain")).run(look);
    new EffectArgs(hero).run(look);

    assertThat(seen).containsExactly(Optional.of(new Weather("rain")), Optional.empty());
  }

  @Test
  void parametersCanBeListedForAnEditor() {
    assertThat(game.ref(EffectDef.class, "Hit").get().parameters())
        .extracting(
            parameter -> parameter.name() + " " + parameter.type() + " " + parameter.initial())
        .containsExactly("size NUMBER 2", "twice NUMBER size * 2");
  }

  private void apply(String... ids) {
    Stream.of(ids).forEach(id -> hero.apply(game.modifier(id), null));
  }

  private List<String> shout() {
    List<String> cues = new ArrayList<>();
    game.world.onCue(
        cue -> {
          if (cue.detail().isEmpty()) {
            cues.add(cue.name() + (cue.amount() == 0 ? "" : " " + (int) cue.amount()));
          }
        });
    try (Event event = game.world.event(game.ref(EventDef.class, "Shout"))) {
      event.set("volume", 3).raise(hero);
    }
    return cues;
  }

  @Test
  void aStackSharesTheUsesOfItsHandlersAndStaysWhole() {
    assertPasses(
        """
        <ItemDef Id="Tonic">
          <Handlers><li Event="Drink" Uses="1"><Effect Class="StatEffect" On="owner" Stat="Tally" Add="1"/></li></Handlers>
          <Aspects>
            <li Class="PotionAspect"><Params/><Effect Class="DamageEffect" Amount="1"/></li>
          </Aspects>
        </ItemDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="tonic" Item="Tonic" At="a" Count="2"/>
        <li Class="Drink" Who="a" What="tonic"/>
        <li Class="Drink" Who="a" What="tonic"/>
        <li Class="Expect" That="a.tally" Is="1"/>
        <li Class="Expect" That="carries(a, Tonic)" Is="0"/>
        """);
  }

  @Test
  void aCueListenerIsAlwaysInsideARule() {
    TestGame plain = new TestGame("<ModifierDef Id='Mark'/>");
    Chara unit = plain.chara();
    List<Boolean> atRest = new ArrayList<>();
    plain.world.onCue(cue -> atRest.add(Internals.isAtRest(plain.world)));

    unit.apply(plain.modifier("Mark"), null);
    unit.remove(plain.modifier("Mark"));

    assertThat(atRest).containsExactly(false, false);
  }

  @Test
  void aUnitOnAnotherMapHasNoSquareOnThisOne() {
    TestGame maps =
        new TestGame(
            """
            <ModifierDef Id="Pull">
              <Handlers><li Event="Apply"><Effect Class="SpawnEffect" Item="Stone" At="cell(source.x, 0)"/></li></Handlers>
            </ModifierDef>
            <ItemDef Id="Stone"/>
            """);
    Chara here = maps.chara();
    Chara away = maps.chara();
    maps.world.createMap(new SquareGrid(3, 3)).place(here, 0);
    maps.world.createMap(new SquareGrid(9, 9)).place(away, 80);

    here.apply(maps.modifier("Pull"), away);

    assertThat(maps.faults).singleElement().asString().contains("not on the map");
  }
}
