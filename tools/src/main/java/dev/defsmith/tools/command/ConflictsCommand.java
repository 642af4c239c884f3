package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.conflict.Conflict;
import dev.defsmith.tools.output.Json;
import dev.defsmith.tools.output.Style;
import dev.defsmith.tools.output.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "List the values, defs and methods on which mods disagree, and who wins.",
    footer = "  defsmith conflicts mods --mod Alchemy --tie-breaks")
final class ConflictsCommand extends ViewCommand<List<Conflict>> {
  @Option(names = "--mod", paramLabel = "ID", description = "Only those that this mod is part of.")
  @Nullable String mod;

  @Option(names = "--tie-breaks", description = "Only those that no declared order decides.")
  boolean tieBreaks;

  @Override
  View<List<Conflict>> load() {
    Prepared prepared = prepare(loader(paths));
    Stream<Conflict> conflicts = prepared.conflicts().stream();
    if (mod != null) {
      String id = activeMod(prepared, mod);
      conflicts = conflicts.filter(conflict -> conflict.involves(id));
    }
    return new View<>(
        conflicts.filter(conflict -> !tieBreaks || conflict.hangsOnTieBreak()).toList(),
        prepared.diagnostics());
  }

  @Override
  void print(List<Conflict> conflicts) {
    for (Conflict conflict : conflicts) {
      out().line(Style.BOLD.of((conflict.subject() + "  " + conflict.path()).strip()));
      boolean isMethod = conflict.kind() == Conflict.Kind.METHOD;
      print(Style.GOOD.of(isMethod ? "outer" : "wins "), conflict.winner());
      for (Conflict.Loser loser : conflict.losers()) {
        print(Style.BAD.of(isMethod ? "inner" : "loses"), loser.claim());
        Style style = loser.decidedBy().isTieBreak() ? Style.DOUBTFUL : Style.FAINT;
        out().line("         ", style.of("decided by " + loser.decidedBy().words()));
      }
      out().line();
    }
    long open = conflicts.stream().filter(Conflict::hangsOnTieBreak).count();
    out()
        .line(
            Words.count(conflicts.size(), "conflict"),
            open == 0 ? "" : ", " + open + " decided by a tie-break");
    if (open > 0) {
      out().line("To settle one, add <loadAfter> to About/About.xml of the mod that should win.");
    }
  }

  private void print(Style.Span outcome, Conflict.Claim claim) {
    out()
        .line(
            "  ", outcome, "  " + claim.mod() + " " + claim + "  ", Style.FAINT.of(claim.origin()));
  }

  @Override
  Json json(List<Conflict> conflicts) {
    return new Json().with("conflicts", conflicts, ConflictsCommand::conflict);
  }

  private static Json conflict(Conflict conflict) {
    return new Json()
        .with("kind", conflict.kind())
        .with("subject", conflict.subject())
        .with("path", conflict.path())
        .with("tieBreak", conflict.hangsOnTieBreak())
        .with("winner", claim(conflict.winner()))
        .with(
            "losers",
            conflict.losers(),
            loser -> claim(loser.claim()).with("decidedBy", loser.decidedBy()));
  }

  private static Json claim(Conflict.Claim claim) {
    return new Json()
        .at(claim.origin())
        .with("action", claim.action())
        .with("value", claim.value());
  }
}
