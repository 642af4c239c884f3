package dev.defsmith.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.scenario.ScenarioDef;
import dev.defsmith.defs.scenario.ScenarioResult;
import dev.defsmith.defs.scenario.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Loads the example mods with their JARs, as a game would, and plays every scenario. */
class ExampleModsTest {
  private static final Path MODS = Path.of("mods");

  @TestFactory
  Stream<DynamicTest> everyScenarioPasses() {
    List<ScenarioResult> results;
    try (Content content = Defsmith.loader().mods(MODS).load()) {
      results = Simulation.run(content.defs());
    }
    assertThat(results).isNotEmpty();
    return results.stream()
        .map(
            result ->
                DynamicTest.dynamicTest(
                    result.name(),
                    () ->
                        assertThat(result.failures())
                            .as(String.join("\n", result.trace()))
                            .isEmpty()));
  }

  @Test
  void theModsLoadWithoutAWarning() {
    assertThat(Defsmith.loader().mods(MODS).prepare().diagnostics()).isEmpty();
  }

  @Test
  void withoutItsMethodPatchTheEnchantmentDoesNothing() {
    Prepared prepared = Defsmith.loader().mods(MODS).prepare();
    ScenarioDef scenario =
        prepared
            .defs()
            .get(ScenarioDef.class, "Enchantments.AnEnchantedCharacterDrinksStrongerPotions");

    assertThat(Simulation.run(prepared.defs(), scenario).failures())
        .extracting(Diagnostic::message)
        .containsExactly(
            "enchanted.health: expected 265, actual 250",
            "enchanted.speed: expected 188, actual 180");
  }
}
