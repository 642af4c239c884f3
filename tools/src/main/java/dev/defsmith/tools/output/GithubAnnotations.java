package dev.defsmith.tools.output;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Severity;
import java.util.List;

/** Diagnostics as the workflow commands that GitHub Actions shows on a pull request's lines. */
public final class GithubAnnotations {
  private GithubAnnotations() {}

  public static void print(List<Diagnostic> diagnostics, Channel out) {
    Workspace workspace = new Workspace();
    for (Diagnostic diagnostic : diagnostics) {
      Origin origin = diagnostic.origin();
      String text = DiagnosticText.plain(diagnostic, DiagnosticText.notes(diagnostic));
      out.line(
          "::",
          diagnostic.severity() == Severity.NOTE ? "notice" : Words.id(diagnostic.severity()),
          " file="
              + data(workspace.relative(origin.file())).replace(":", "%3A").replace(",", "%2C"),
          origin.line() > 0 ? ",line=" + origin.line() : "",
          origin.column() > 0 ? ",col=" + origin.column() : "",
          ",title=" + diagnostic.code().id(),
          "::" + data(text));
    }
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }
}
