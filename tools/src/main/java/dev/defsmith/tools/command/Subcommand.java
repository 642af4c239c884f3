package dev.defsmith.tools.command;

import dev.defsmith.tools.output.Channel;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** One command. Its {@code @Command} gives a description, and an example as the footer. */
@Command(abbreviateSynopsis = true, sortOptions = false, footerHeading = "%nExample:%n")
abstract class Subcommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private @Nullable Cli cli;
  private @Nullable CommandLine parser;

  /** Does the work, and gives the exit code. */
  abstract int run() throws IOException;

  final int runIn(Cli cli, CommandLine parser) throws IOException {
    this.cli = cli;
    this.parser = parser;
    return run();
  }

  final Channel out() {
    return Objects.requireNonNull(cli).out();
  }

  final Channel err() {
    return Objects.requireNonNull(cli).err();
  }

  /** To be thrown. */
  final ParameterException wrongUsage(String message) {
    return new ParameterException(Objects.requireNonNull(parser), message);
  }
}
