package dev.defsmith.tools.command;

import com.google.common.base.Strings;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.code.PatchedMethod;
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
              style.of(Strings.padEnd(result.outcome().id(), 7, ' ')),
              "  " + result.className() + "  (" + result.origin().mod() + ")  " + result.origin(),
              result.reason().isEmpty() ? "" : "  " + result.reason());
    }
    for (PatchedMethod method : prepared.methodPatches()) {
      out().line(Style.BOLD.of(method.target()));
      int number = 0;
      for (PatchedMethod.Link link : method.chain()) {
        out()
            .line(
                "  " + ++number + ". " + link.kind() + " " + link.patch(),
                "  (" + link.mod() + ", priority " + link.priority() + ")  " + link.origin());
      }
    }
    out()
        .line(
            Words.count(prepared.operations().size(), "XML operation"),
            ", ",
            Words.count(prepared.methodPatches().size(), "patched method"));
  }

  @Override
  Json json(Prepared prepared) {
    return new Json()
        .with("operations", prepared.operations(), PatchesCommand::operation)
        .with(
            "methods",
            prepared.methodPatches(),
            method ->
                new Json()
                    .with("method", method.target())
                    .with("chain", method.chain(), PatchesCommand::link));
  }

  private static Json operation(OperationResult result) {
    return new Json()
        .at(result.origin())
        .with("class", result.className())
        .with("result", result.outcome())
        .with("reason", result.reason());
  }

  private static Json link(PatchedMethod.Link link) {
    return new Json()
        .at(link.origin())
        .with("kind", link.kind())
        .with("patch", link.patch())
        .with("priority", link.priority());
  }
}
