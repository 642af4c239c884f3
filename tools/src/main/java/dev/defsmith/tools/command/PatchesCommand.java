package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.tools.output.Json;
import dev.defsmith.tools.output.Style;
import dev.defsmith.tools.output.Words;
import picocli.CommandLine.Command;

@Command(
    description = "List each XML operation and method patch, in order, with its result.",
    footer = "  defsmith patches mods")
final class PatchesCommand extends ViewCommand<Prepared> {
  @Override
  View<Prepared> load() {
    return View.of(prepare(loader(paths)));
  }

  @Override
  void print(Prepared prepared) {
    for (OperationResult result : prepared.operations()) {
      Style style =
          switch (result.outcome()) {
            case OK -> Style.GOOD;
            case SKIPPED -> Style.FAINT;
            case FAILED -> Style.BAD;
            case UNKNOWN_CLASS -> Style.DOUBTFUL;
          };
      out()
          .line(
              style.of(Words.padEnd(result.outcome().id(), 7)),
              "  " + result.className() + "  (" + result.origin().mod() + ")  " + result.origin(),
              result.reason().isEmpty() ? "" : "  " + result.reason());
    }
    out().line(Words.count(prepared.operations().size(), "XML operation"));
  }

  @Override
  Json json(Prepared prepared) {
    return new Json().with("operations", prepared.operations(), PatchesCommand::operation);
  }

  private static Json operation(OperationResult result) {
    return new Json()
        .at(result.origin())
        .with("class", result.className())
        .with("result", result.outcome())
        .with("reason", result.reason());
  }
}
