package dev.defsmith.tools.command;

import dev.defsmith.core.Loader;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.Watcher;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.tools.output.DiagnosticText;
import dev.defsmith.tools.output.GithubAnnotations;
import dev.defsmith.tools.output.Json;
import dev.defsmith.tools.output.Sarif;
import dev.defsmith.tools.output.Style;
import dev.defsmith.tools.output.TimingsReport;
import dev.defsmith.tools.output.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Report every fault in the mods. If there is none, the game loads them.",
    footer = "  defsmith validate mods --mod Alchemy --warnings-as-errors")
final class ValidateCommand extends LoadingCommand {
  enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB
  }

  @Parameters(paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text, json, sarif or github.")
  Format format = Format.TEXT;

  @Option(
      names = "--mod",
      paramLabel = "ID",
      description = "Load all, but report only on this mod.")
  @Nullable String onlyMod;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      split = ",",
      description = "Warn of what is not translated into a language, such as de.")
  List<String> languages = new ArrayList<>();

  @Option(names = "--warnings-as-errors", description = "Fail on a warning too.")
  boolean warningsAsErrors;

  @Option(names = "--watch", description = "Report again after each change, until Ctrl+C.")
  boolean watch;

  @Override
  int run() {
    if (paths.isEmpty() && game == null) {
      throw wrongUsage("give a PATH to check, or --game for a game's own content");
    }
    Loader loader = loader(paths);
    languages.forEach(name -> loader.checkLanguage(language(name)));
    Prepared prepared = prepare(loader);
    onlyMod = onlyMod == null ? null : activeMod(prepared, onlyMod);
    return watch ? watch(prepared) : report(prepared);
  }

  private int watch(Prepared first) {
    // The first round catches what changed before the watcher was in place.
    Semaphore changes = new Semaphore(1);
    Prepared current = first;
    String last = "";
    Watcher watcher = first.watch(changes::release);
    try (watcher) {
      while (true) {
        changes.acquire();
        changes.drainPermits();
        current = current.again(Map.of());
        // A log may lie among the watched files, so only a terminal gets the same report twice.
        String state = current.resolvedDefs().size() + " " + current.diagnostics();
        if (out().isTerminal() || !state.equals(last)) {
          report(current);
          out().flush();
          err().line(Style.FAINT.of("Watching for changes..."));
          err().flush();
        }
        last = state;
      }
    } catch (InterruptedException e) {
      return exitCode(chosen(current));
    }
  }

  private int report(Prepared prepared) {
    List<Diagnostic> diagnostics = chosen(prepared);
    int mods = prepared.mods().mods().size();
    int defs = prepared.resolvedDefs().size();
    switch (format) {
      case TEXT -> {
        DiagnosticText.print(diagnostics, maxDiagnostics, out());
        Style style = exitCode(diagnostics) == Cli.OK ? Style.GOOD : Style.BAD;
        out()
            .line(
                Words.count(mods, "mod") + ", " + Words.count(defs, "def") + ": ",
                style.of(DiagnosticText.tally(diagnostics)),
                onlyMod == null ? "" : " in " + onlyMod);
      }
      case JSON -> {
        Json json =
            new Json()
                .with("mods", mods)
                .with("defs", defs)
                .with("diagnostics", diagnostics, Json::of);
        (timings ? json.with("timings", TimingsReport.json(prepared.timings())) : json)
            .print(out());
      }
      case SARIF -> Sarif.log(diagnostics, Cli.version()).print(out());
      case GITHUB -> GithubAnnotations.print(diagnostics, out());
    }
    return exitCode(diagnostics);
  }

  private List<Diagnostic> chosen(Prepared prepared) {
    List<Diagnostic> diagnostics = new ArrayList<>(prepared.diagnostics());
    String id = onlyMod;
    if (id != null) {
      diagnostics.removeIf(diagnostic -> !concerns(diagnostic, id));
    }
    if (warningsAsErrors) {
      diagnostics.replaceAll(
          d -> d.severity() == Severity.WARNING ? d.withSeverity(Severity.ERROR) : d);
    }
    return diagnostics;
  }

  /** A mod takes part in a fault elsewhere if, say, its patch removed what another mod needs. */
  private static boolean concerns(Diagnostic diagnostic, String mod) {
    return diagnostic.origin().mod().equalsIgnoreCase(mod)
        || diagnostic.related().stream().anyMatch(other -> other.origin().mod().equals(mod));
  }
}
