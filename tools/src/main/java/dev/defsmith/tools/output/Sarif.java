package dev.defsmith.tools.output;

import com.google.common.net.PercentEscaper;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Diagnostics as a SARIF 2.1.0 log, which code hosts and editors show beside the source. */
public final class Sarif {
  private final Workspace workspace = new Workspace();
  private final PercentEscaper escaper = new PercentEscaper("/-._~", false);

  private Sarif() {}

  public static Json log(List<Diagnostic> diagnostics, String version) {
    List<String> codes = diagnostics.stream().map(d -> d.code().id()).distinct().sorted().toList();
    Json driver =
        new Json()
            .with("name", "Defsmith")
            .with("version", version)
            .with("rules", codes, code -> new Json().with("id", code));
    Json run =
        new Json()
            .with("tool", new Json().with("driver", driver))
            .with("columnKind", "utf16CodeUnits")
            .with("results", diagnostics, new Sarif()::result);
    return new Json()
        .with("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
        .with("version", "2.1.0")
        .with("runs", List.of(run));
  }

  private Json result(Diagnostic diagnostic) {
    List<Json> related = new ArrayList<>();
    for (Diagnostic.Related other : diagnostic.related()) {
      related.add(
          location(other.origin())
              .with("id", related.size())
              .with("message", message(other.message())));
    }
    return new Json()
        .with("ruleId", diagnostic.code().id())
        .with("level", diagnostic.severity())
        .with("message", message(DiagnosticText.plain(diagnostic, diagnostic.notes())))
        .with("locations", List.of(location(diagnostic.origin())))
        .with("relatedLocations", related);
  }

  /** In SARIF, "[text](target)" is a link, so a mod's text could otherwise make one. */
  private static Json message(String text) {
    return new Json().with("text", text.replace("](", "\\]("));
  }

  private Json location(Origin origin) {
    String path = workspace.relative(origin.file());
    File file = new File(path);
    String uri = file.isAbsolute() ? file.toURI().toASCIIString() : escaper.escape(path);
    Json place = new Json().with("artifactLocation", new Json().with("uri", uri));
    if (origin.line() > 0) {
      place.with(
          "region",
          new Json()
              .with("startLine", origin.line())
              .with("startColumn", Math.max(1, origin.column())));
    }
    return new Json().with("physicalLocation", place);
  }
}
