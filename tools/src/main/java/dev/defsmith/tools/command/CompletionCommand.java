package dev.defsmith.tools.command;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Print the script that completes commands and options in bash and zsh.",
    footer = "  source <(defsmith completion)")
final class CompletionCommand extends Subcommand {
  @Override
  int run() {
    out().raw(AutoComplete.bash("defsmith", Cli.parser()));
    return Cli.OK;
  }
}
