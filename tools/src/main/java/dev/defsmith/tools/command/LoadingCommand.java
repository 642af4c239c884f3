package dev.defsmith.tools.command;

import com.google.common.collect.Lists;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Loader;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.language.LanguageNames;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.tools.output.DiagnosticText;
import dev.defsmith.tools.output.ProgressLine;
import dev.defsmith.tools.output.TimingsReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that loads mods, with the options that say how. */
abstract class LoadingCommand extends Subcommand {
  static final String PATHS = "A folder of mods, or one mod: a folder, .zip, .jar or XML file.";

  @Option(
      names = "--mods-config",
      paramLabel = "FILE",
      description = "The active mods and their order.")
  @Nullable Path modsConfig;

  @Option(
      names = "--game",
      paramLabel = "JAR",
      description = "A game's own classes and built-in mods.")
  @Nullable Path game;

  @Option(names = "--game-version", paramLabel = "V", description = "The version of the game.")
  @Nullable String gameVersion;

  @Option(
      names = "--rimworld",
      paramLabel = "VERSION",
      description = "Check RimWorld mods, as that version reads them.")
  @Nullable String rimworld;

  @Option(
      names = "--default-language",
      paramLabel = "TAG",
      description = "The language that the defs are written in: en.")
  @Nullable String defaultLanguage;

  @Option(names = "--refuse-code", description = "Run nothing from the mods' JARs.")
  boolean refuseCode;

  @Option(names = "--timings", description = "Show where the time goes.")
  boolean timings;

  @Option(
      names = "--max-diagnostics",
      paramLabel = "N",
      description = "How many to show as text: 100, or 0 for all.")
  int maxDiagnostics = 100;

  /** What the options say about finding mods, once they are checked. */
  final Discovery discovery(List<Path> paths) {
    paths.forEach(this::requireExisting);
    requireExisting(modsConfig);
    requireExisting(game);
    if (rimworld != null && (game != null || gameVersion != null)) {
      throw wrongUsage(
          "--rimworld names the game and its version, so leave out --game and --game-version");
    } else if (maxDiagnostics < 0) {
      throw wrongUsage("--max-diagnostics cannot be negative");
    }
    String version = rimworld != null ? rimworld : gameVersion;
    if (version != null && !Discovery.isVersion(version)) {
      throw wrongUsage("'" + version + "' is not a version such as 1.6");
    }
    return new Discovery(
        paths, modsConfig, version, game, rimworld != null ? Dialect.RIMWORLD : Dialect.DEFSMITH);
  }

  final void requireExisting(@Nullable Path path) {
    if (path != null && Files.notExists(path)) {
      throw wrongUsage(path + " does not exist");
    }
  }

  final Loader loader(List<Path> paths) {
    Loader loader = Defsmith.loader().search(discovery(paths)).defaultLanguage(defaultLanguage());
    return refuseCode ? loader.refuseCode() : loader;
  }

  final Locale defaultLanguage() {
    return defaultLanguage == null ? Locale.ENGLISH : language(defaultLanguage);
  }

  /** The language that an option names. */
  final Locale language(String name) {
    if (rimworld != null) {
      throw wrongUsage("--rimworld reads no translations, so leave out the language");
    }
    return LanguageNames.parse(name)
        .orElseThrow(() -> wrongUsage(name + " is no known language; " + LanguageNames.help(name)));
  }

  /** Loads, with progress and timings on standard error. */
  final Prepared prepare(Loader loader) {
    return prepare(loader, Loader::prepare);
  }

  final Prepared prepare(Loader loader, Function<Loader, Prepared> how) {
    Prepared prepared;
    try (ProgressLine progress = new ProgressLine(err(), System::nanoTime)) {
      prepared = how.apply(loader.progress(progress));
    }
    if (timings) {
      TimingsReport.print(prepared.timings(), err());
      err().flush();
    }
    return prepared;
  }

  /** The exact id of the mod that an option names. */
  final String activeMod(Prepared prepared, String id) {
    return prepared.mods().find(id).orElseThrow(() -> unknownMod(id, prepared)).id();
  }

  private RuntimeException unknownMod(String id, Prepared prepared) {
    List<String> ids = Lists.transform(prepared.mods().mods(), Mod::id);
    String hint =
        prepared
            .mods()
            .meantBy(id)
            .or(() -> Suggestions.closest(id, ids))
            .map(near -> "; did you mean " + near + "?")
            .orElse("");
    return wrongUsage("no active mod has the id " + id + hint);
  }

  /** Prints diagnostics on standard error, after what the command has printed. */
  final int reportAside(List<Diagnostic> diagnostics) {
    out().flush();
    if (!diagnostics.isEmpty()) {
      DiagnosticText.print(diagnostics, maxDiagnostics, err());
      err().line(DiagnosticText.tally(diagnostics));
      err().flush();
    }
    return exitCode(diagnostics);
  }

  static int exitCode(List<Diagnostic> diagnostics) {
    return diagnostics.stream().anyMatch(Diagnostic::isError) ? Cli.CONTENT_ERRORS : Cli.OK;
  }
}
