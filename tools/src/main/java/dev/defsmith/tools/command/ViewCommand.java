package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.tools.output.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * A command that shows something about the mods, as text or JSON, even if they have errors.
 *
 * @param <T> what it shows
 */
abstract class ViewCommand<T> extends LoadingCommand {
  enum Format {
    TEXT,
    JSON
  }

  record View<T>(T subject, List<Diagnostic> diagnostics) {
    static View<Prepared> of(Prepared prepared) {
      return new View<>(prepared, prepared.diagnostics());
    }
  }

  @Parameters(arity = "1..*", paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
  Format format = Format.TEXT;

  abstract View<T> load();

  abstract void print(T subject) throws IOException;

  abstract Json json(T subject);

  /** Whether what is shown is itself a failure. */
  boolean failed(T subject) {
    return false;
  }

  @Override
  final int run() throws IOException {
    View<T> view = load();
    if (format == Format.JSON) {
      json(view.subject()).with("diagnostics", view.diagnostics(), Json::of).print(out());
    } else {
      print(view.subject());
      reportAside(view.diagnostics());
    }
    return failed(view.subject()) ? Cli.CONTENT_ERRORS : exitCode(view.diagnostics());
  }
}
