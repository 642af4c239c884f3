package dev.defsmith.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.scenario.SaveAndRestore;
import dev.defsmith.defs.scenario.ScenarioDef;
import dev.defsmith.defs.scenario.Simulation;
import dev.defsmith.defs.world.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Saving in mid-run and going on gives the same as never having saved. */
class SaveAndGoOnTest {
  private static final int ACTIONS = 250;

  private static Content content;

  @BeforeContainer
  static void load() {
    content = Defsmith.loader().mods(Path.of("mods"), Path.of("src/test/mods/Order")).load();
  }

  @AfterContainer
  static void close() {
    content.close();
  }

  @Example
  void everyExampleScenarioRunsTheSameWithASaveAfterEachStep() {
    Defs defs = content.defs();
    for (ScenarioDef plain : defs.all(ScenarioDef.class)) {
      Action save = new SaveAndRestore(defs.origin(plain));
      List<Action> steps = plain.steps().stream().flatMap(step -> Stream.of(step, save)).toList();

      assertThat(story(plain.withSteps(steps))).as(plain.id()).isEqualTo(story(plain));
    }
  }

  private static List<String> story(ScenarioDef scenario) {
    return Simulation.run(content.defs(), scenario).trace().stream()
        .filter(line -> !line.equals("the world is saved and restored"))
        .toList();
  }

  @Property(tries = 60, seed = "8", shrinking = ShrinkingMode.OFF)
  void aWorldThatIsSavedAndRestoredAtRandomMomentsRunsAsOneThatNeverIs(@ForAll long seed) {
    RandomPlayer plain = new RandomPlayer(content.defs(), seed);
    RandomPlayer saving = new RandomPlayer(content.defs(), seed);
    SplittableRandom moments = new SplittableRandom(~seed);

    for (int action = 0; action < ACTIONS; action++) {
      plain.act();
      saving.act();
      if (moments.nextInt(20) == 0) {
        assertThat(saving.restore(saving.save())).isEmpty();
      }
      // Reading a stat fills caches, so most saves are of worlds that nobody has looked at.
      if (moments.nextInt(25) == 0) {
        plain.look();
        saving.look();
      }
      assertThat(saving.trace).as("action %d", action).isEqualTo(plain.trace);
      plain.trace.clear();
      saving.trace.clear();
    }

    assertThat(new String(saving.save(), UTF_8)).isEqualTo(new String(plain.save(), UTF_8));
  }
}
