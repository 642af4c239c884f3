package dev.defsmith.tools.command;

import dev.defsmith.core.Content;
import dev.defsmith.core.LoadException;
import dev.defsmith.core.Loader;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.scenario.ScenarioDef;
import dev.defsmith.defs.scenario.ScenarioResult;
import dev.defsmith.defs.scenario.Simulation;
import dev.defsmith.tools.output.DiagnosticText;
import dev.defsmith.tools.output.Json;
import dev.defsmith.tools.output.Style;
import dev.defsmith.tools.output.Words;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Play the mods' scenarios, print what happens, and check their expectations.",
    footer = "  defsmith simulate examples/mods --scenario Potion")
final class SimulateCommand extends ViewCommand<List<ScenarioResult>> {
  @Option(
      names = "--scenario",
      paramLabel = "TEXT",
      description = "Play only those whose full id holds this text.")
  String filter = "";

  @Option(
      names = {"-q", "--quiet"},
      description = "Print only the scenarios that fail.")
  boolean quiet;

  private boolean loaded;

  @Override
  View<List<ScenarioResult>> load() {
    if (rimworld != null) {
      throw wrongUsage("RimWorld mods cannot be simulated, as the game's classes are absent");
    }
    Loader loader = loader(paths).onPatchFailure(failure -> err().line(failure));
    try (Content content = prepare(loader).activate()) {
      loaded = true;
      List<ScenarioResult> results =
          content.defs().all(ScenarioDef.class).stream()
              .filter(scenario -> lower(scenario.id()).contains(lower(filter)))
              .map(scenario -> Simulation.run(content.defs(), scenario))
              .toList();
      if (results.isEmpty() && !filter.isEmpty()) {
        throw wrongUsage("no scenario's id holds '" + filter + "'");
      }
      return new View<>(results, content.diagnostics());
    } catch (LoadException e) {
      return new View<>(List.of(), e.diagnostics());
    }
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  @Override
  boolean failed(List<ScenarioResult> results) {
    return !results.stream().allMatch(ScenarioResult::passed);
  }

  @Override
  void print(List<ScenarioResult> results) {
    for (ScenarioResult result : results) {
      if (!quiet || !result.passed()) {
        print(result);
      }
    }
    long passed = results.stream().filter(ScenarioResult::passed).count();
    if (!loaded) {
      out().line("No scenario was played, because the mods have errors.");
    } else if (results.isEmpty()) {
      out().line("The mods have no scenarios. They belong in Scenarios/.");
    } else {
      Style style = failed(results) ? Style.BAD : Style.GOOD;
      out().line(style.of(passed + " of " + Words.count(results.size(), "scenario") + " passed"));
    }
  }

  private void print(ScenarioResult result) {
    out().line(Style.BOLD.of(result.name()), "  ", Style.FAINT.of(result.origin()));
    result.trace().forEach(line -> out().line("  ", line));
    for (Diagnostic failure : result.failures()) {
      DiagnosticText.print(failure, out());
    }
    out().line("  ", result.passed() ? Style.GOOD.of("passed") : Style.BAD.of("FAILED"));
    out().line();
  }

  @Override
  Json json(List<ScenarioResult> results) {
    return new Json()
        .with(
            "scenarios",
            results,
            result ->
                new Json()
                    .with("name", result.name())
                    .at(result.origin())
                    .with("passed", result.passed())
                    .with("trace", result.trace())
                    .with("failures", result.failures(), Json::of));
  }
}
