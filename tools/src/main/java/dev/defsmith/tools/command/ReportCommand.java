package dev.defsmith.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import dev.defsmith.core.Loader;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.report.HtmlReport;
import dev.defsmith.tools.output.DiagnosticText;
import dev.defsmith.tools.output.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write one HTML file with the mods, their defs, conflicts and diagnostics.",
    footer = "  defsmith report mods --out report.html")
final class ReportCommand extends LoadingCommand {
  private static final int HEAD = 512;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The file to write; otherwise defsmith-report.html.")
  Path target = Path.of("defsmith-report.html");

  @Override
  int run() throws IOException {
    Loader loader = loader(paths);
    if (Files.isDirectory(target) || (Files.isRegularFile(target) && !isReplaceable())) {
      throw wrongUsage(target + " exists and is not a report; name another file with --out");
    }
    Thread preload = new Thread(HtmlReport::preload);
    preload.setDaemon(true);
    preload.start();
    Prepared prepared = prepare(loader);
    try (OutputStream file = Files.newOutputStream(target)) {
      prepared.report().write(file);
    }
    out()
        .line(
            "Wrote " + target + ": " + Words.count(prepared.resolvedDefs().size(), "def") + ", ",
            DiagnosticText.tally(prepared.diagnostics()));
    return exitCode(prepared.diagnostics());
  }

  /** An earlier report or an empty file holds nobody's work. */
  private boolean isReplaceable() throws IOException {
    String head = MoreFiles.asByteSource(target).slice(0, HEAD).asCharSource(UTF_8).read();
    return head.isEmpty() || head.contains(HtmlReport.MARK);
  }
}
