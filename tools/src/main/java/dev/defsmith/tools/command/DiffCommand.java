package dev.defsmith.tools.command;

import com.google.common.collect.Lists;
import dev.defsmith.core.Loader;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.diff.Diff;
import dev.defsmith.tools.output.DiagnosticText;
import dev.defsmith.tools.output.DiffOutput;
import dev.defsmith.tools.output.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show what changes between two mod lists, or two versions of a mod.",
    footer = {
      "  defsmith diff old/Alchemy new/Alchemy mods/Herbs",
      "  defsmith diff mods mods --old-config before.xml --new-config after.xml"
    })
final class DiffCommand extends LoadingCommand {
  @Parameters(index = "0", paramLabel = "OLD", description = PATHS)
  Path oldPath = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "What takes its place.")
  Path newPath = Path.of("");

  @Parameters(index = "2..*", paramLabel = "PATH", description = "Mods that load on both sides.")
  List<Path> shared = new ArrayList<>();

  @Option(names = "--old-config", paramLabel = "FILE", description = "The active mods before.")
  @Nullable Path oldConfig;

  @Option(names = "--new-config", paramLabel = "FILE", description = "The active mods after.")
  @Nullable Path newConfig;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
  ViewCommand.Format format = ViewCommand.Format.TEXT;

  @Override
  int run() {
    Loader oldSide = side(oldPath, oldConfig);
    Loader newSide = side(newPath, newConfig);
    Prepared before = prepare(oldSide);
    Prepared after = prepare(newSide, loader -> loader.prepareAfter(before));
    Diff diff = before.diff(after);
    if (format == ViewCommand.Format.JSON) {
      DiffOutput.json(diff)
          .with("oldDiagnostics", before.diagnostics(), Json::of)
          .with("diagnostics", after.diagnostics(), Json::of)
          .print(out());
      return exitCode(after.diagnostics());
    }
    DiffOutput.print(diff, out());
    int code = reportAside(after.diagnostics());
    if (before.hasErrors()) {
      err().line("The old side has ", DiagnosticText.tally(before.diagnostics()), ".");
    }
    return code;
  }

  private Loader side(Path path, @Nullable Path config) {
    Loader loader = loader(Lists.asList(path, shared.toArray(new Path[0])));
    requireExisting(config);
    return config == null ? loader : loader.modsConfig(config);
  }
}
