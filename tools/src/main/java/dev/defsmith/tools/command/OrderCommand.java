package dev.defsmith.tools.command;

import com.google.common.base.Strings;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.mod.OrderRule;
import dev.defsmith.core.mod.Placement;
import dev.defsmith.tools.output.Json;
import dev.defsmith.tools.output.Style;
import java.util.Set;
import picocli.CommandLine.Command;

@Command(
    description = "Print the active mods in load order, each with the reason for its place.",
    footer = "  defsmith order mods --mods-config saves/ModsConfig.xml")
final class OrderCommand extends ViewCommand<ModList> {
  @Override
  View<ModList> load() {
    Diagnostics diagnostics = new Diagnostics();
    ModList mods = discovery(paths).run(Set.of(), diagnostics);
    return new View<>(mods, diagnostics.list());
  }

  @Override
  void print(ModList mods) {
    for (Mod mod : mods.mods()) {
      Placement placement = mods.placement(mod);
      String tieBreak =
          switch (placement.tieBreak()) {
            case BUILT_IN -> "part of the game, so first";
            case MODS_CONFIG -> "as listed in ModsConfig.xml";
            case ID -> "by id";
          };
      out()
          .line(
              Strings.padStart((mods.position(mod.id()) + 1) + ". ", 5, ' '),
              Style.BOLD.of((mod.id() + " " + mod.version()).strip()),
              mod.name().equals(mod.id()) ? "" : "  (" + mod.name() + ")");
      for (OrderRule rule : placement.rules()) {
        out().line("       " + rule + "  ", Style.FAINT.of(rule.origin()));
      }
      out().line("       ", placement.rules().isEmpty() ? "" : "otherwise ", tieBreak);
    }
  }

  @Override
  Json json(ModList mods) {
    return new Json()
        .with(
            "mods",
            mods.mods(),
            mod ->
                new Json()
                    .with("id", mod.id())
                    .with("name", mod.name())
                    .with("version", mod.version())
                    .with("file", mod.origin().file())
                    .with("tieBreak", mods.placement(mod).tieBreak())
                    .with(
                        "rules",
                        mods.placement(mod).rules(),
                        rule ->
                            new Json()
                                .with("after", rule.first())
                                .with("cause", rule.cause())
                                .at(rule.origin())));
  }
}
