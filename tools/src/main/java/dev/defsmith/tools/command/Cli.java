package dev.defsmith.tools.command;

import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.tools.output.Channel;
import dev.defsmith.tools.output.Style;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds the command that the arguments name, runs it, and gives its exit code. */
public record Cli(Channel out, Channel err) {
  static final int OK = 0;
  static final int CONTENT_ERRORS = 1;
  static final int WRONG_USAGE = 2;
  static final int OUR_FAULT = 3;

  /** The commands by name, in the order of the help. A new command needs only a line here. */
  private static Map<String, Supplier<Subcommand>> commands() {
    Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
    commands.put("validate", ValidateCommand::new);
    commands.put("simulate", SimulateCommand::new);
    commands.put("dump", DumpCommand::new);
    commands.put("patches", PatchesCommand::new);
    commands.put("order", OrderCommand::new);
    commands.put("explain", ExplainCommand::new);
    commands.put("query", QueryCommand::new);
    commands.put("conflicts", ConflictsCommand::new);
    commands.put("diff", DiffCommand::new);
    commands.put("new", NewCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("pack", PackCommand::new);
    commands.put("schema", SchemaCommand::new);
    commands.put("lsp", LspCommand::new);
    commands.put("completion", CompletionCommand::new);
    return commands;
  }

  static String version() {
    return Objects.toString(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  public int run(String... args) {
    try {
      int code = dispatch(args);
      out.flush();
      return code;
    } catch (ParameterException e) {
      return wrongUsage(e);
    } catch (IOException e) {
      return cannotWrite(e);
    } catch (UncheckedIOException e) {
      return cannotWrite(Objects.requireNonNull(e.getCause()));
    } catch (OutOfMemoryError e) {
      complain("Java ran out of memory. Give it more, as with DEFSMITH_OPTS=-Xmx4g.");
      return OUR_FAULT;
    } catch (RuntimeException | Error e) {
      complain(
          "this is a fault in Defsmith " + version() + ", not in your mods. Please report it:");
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      trace.toString().lines().forEach(line -> err.line(line.replace("\t", "  ")));
      return OUR_FAULT;
    } finally {
      err.flush();
    }
  }

  private int dispatch(String... args) throws IOException {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length == 1 ? dispatch("-h") : dispatch(args[1], "-h");
    }
    // Reading a command's annotations is slow, so only the one that is named gets read.
    boolean named = args.length > 0 && commands().containsKey(args[0]);
    CommandLine parser = parser(named ? List.of(args[0]) : commands().keySet());
    ParseResult parsed = parser.parseArgs(args);
    ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    if (parsed.isVersionHelpRequested()) {
      out.line("Defsmith ", version());
      return OK;
    } else if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
      out.raw(usage(last, out));
      return OK;
    } else if (last.commandSpec().userObject() instanceof Subcommand command) {
      return command.runIn(this, last.commandSpec().commandLine());
    }
    err.raw(usage(parsed, err));
    return WRONG_USAGE;
  }

  static CommandLine parser() {
    return parser(commands().keySet());
  }

  private static CommandLine parser(Iterable<String> names) {
    CommandSpec root = CommandSpec.create().name("defsmith");
    root.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    root.usageMessage()
        .description("Checks, explains and packs game content that is defined in XML.")
        .synopsisSubcommandLabel("COMMAND")
        .commandListHeading("%nCommands:%n")
        .footer(
            "%nExample:%n  defsmith validate mods%n",
            "Exit codes: 0 no errors, 1 errors in the content or a failed scenario,",
            "2 wrong usage, 3 a fault in Defsmith.");
    CommandLine parser = new CommandLine(root);
    Map<String, Supplier<Subcommand>> commands = commands();
    for (String name : names) {
      parser.addSubcommand(name, Objects.requireNonNull(commands.get(name)).get());
    }
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(26);
  }

  private static String usage(ParseResult parsed, Channel channel) {
    return parsed
        .commandSpec()
        .commandLine()
        .getUsageMessage(channel.hasColour() ? Ansi.ON : Ansi.OFF);
  }

  private int wrongUsage(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    if (e instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()) {
      String typed = unmatched.getUnmatched().get(0);
      boolean option = typed.startsWith("-");
      String what =
          option
              ? "unknown option "
              : command.parent() == null ? "unknown command " : "unexpected argument ";
      var known = option ? command.optionsMap().keySet() : command.subcommands().keySet();
      complain(what + typed + Suggestions.didYouMean(typed, known).map("; "::concat).orElse(""));
    } else {
      complain(String.valueOf(e.getMessage()));
    }
    err.line("See '", command.qualifiedName(), " --help'.");
    return WRONG_USAGE;
  }

  private int cannotWrite(IOException e) {
    // A reader such as head may stop listening, which needs no remark.
    if (e instanceof FileSystemException file) {
      complain(
          "cannot write "
              + file.getFile()
              + ": "
              + Objects.toString(file.getReason(), "check the path and its permissions"));
    } else if (!String.valueOf(e.getMessage()).contains("pipe")) {
      complain("cannot write: " + e.getMessage());
    }
    return WRONG_USAGE;
  }

  private void complain(String message) {
    err.line(Style.BAD.of("defsmith"), ": ", message);
  }
}
