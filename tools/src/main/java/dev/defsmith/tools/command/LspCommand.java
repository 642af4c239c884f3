package dev.defsmith.tools.command;

import dev.defsmith.tools.lsp.Options;
import dev.defsmith.tools.lsp.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Serve an editor as a language server, over standard input and output.",
      "It finds the mods in the editor's workspace. Each PATH is loaded as well."
    },
    footer = "  defsmith lsp --trust ~/mods/Alchemy")
final class LspCommand extends LoadingCommand {
  @Parameters(paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--trust",
      paramLabel = "FOLDER",
      description = "Let the JARs in this folder run. By default, none do.")
  List<Path> trusted = new ArrayList<>();

  /** Some editors always pass this. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  int run() {
    Options options =
        new Options(
            discovery(paths),
            defaultLanguage(),
            refuseCode ? List.of() : trusted,
            maxDiagnostics,
            timings,
            Cli.version());
    return Server.serve(options, System.in, out().stream());
  }
}
