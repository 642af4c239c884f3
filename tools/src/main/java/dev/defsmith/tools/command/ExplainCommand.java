package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.explain.Explainer;
import dev.defsmith.core.explain.Explanation;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.tools.output.ExplanationOutput;
import dev.defsmith.tools.output.Json;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Show a def, where each of its values comes from, and what refers to it.",
    footer = "  defsmith explain mods --def Core.PotionOfHealingAndSpeed")
final class ExplainCommand extends ViewCommand<List<Explanation>> {
  @Option(
      names = "--def",
      required = true,
      paramLabel = "ID",
      description = "A full or short id, or the Name of a parent.")
  String id = "";

  @Override
  View<List<Explanation>> load() {
    Prepared prepared = prepare(loader(paths));
    Explainer explainer = prepared.explainer();
    List<ResolvedDef> defs = explainer.find(id);
    if (defs.isEmpty()) {
      reportAside(prepared.diagnostics());
      String help = explainer.helpForMissing(id);
      throw wrongUsage("no def has the id " + id + (help.isEmpty() ? "" : "; " + help));
    }
    return new View<>(defs.stream().map(explainer::explain).toList(), prepared.diagnostics());
  }

  @Override
  void print(List<Explanation> explanations) {
    for (int i = 0; i < explanations.size(); i++) {
      out().raw(i == 0 ? "" : "\n");
      new ExplanationOutput(explanations.get(i)).print(out());
    }
  }

  @Override
  Json json(List<Explanation> explanations) {
    return new Json().with("defs", explanations, one -> new ExplanationOutput(one).json());
  }
}
