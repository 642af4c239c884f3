package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.query.Answer;
import dev.defsmith.core.query.Query;
import dev.defsmith.core.xpath.XPathException;
import dev.defsmith.tools.output.AnswerOutput;
import dev.defsmith.tools.output.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Evaluate XPath 3.1 over the resolved defs, and show where each match was written.",
    footer = {
      "  defsmith query mods --xpath '//Params[@Power > 500]'",
      "  defsmith query mods --xpath Defs/ItemDef --format csv --column Value \\",
      "    --column 'Power:.//Params/@Power' > items.csv"
    })
final class QueryCommand extends LoadingCommand {
  /**
   * A heading cannot be mistaken for a prefix or an axis, as those go on with a name or a colon.
   */
  private static final Pattern HEADED =
      Pattern.compile("(?s)(?!(?:xs|fn|math|map|array):)([\\p{L}\\p{M}\\p{N} _-]+):(?![:=])(.+)");

  enum Format {
    TEXT,
    JSON,
    CSV
  }

  @Parameters(arity = "1..*", paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--xpath",
      required = true,
      paramLabel = "EXPR",
      description = "What to select, from the document that dump prints.")
  String xpath = "";

  @Option(
      names = "--column",
      paramLabel = "[NAME:]EXPR",
      description = "A value to show for each match. Repeatable.")
  List<String> columns = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or csv.")
  Format format = Format.TEXT;

  @Override
  int run() {
    List<String> headings = new ArrayList<>();
    List<String> expressions = new ArrayList<>();
    for (String column : columns) {
      Matcher headed = HEADED.matcher(column);
      boolean hasHeading = headed.matches();
      headings.add(hasHeading ? headed.group(1) : column);
      expressions.add(hasHeading ? headed.group(2) : column);
    }
    Prepared prepared = prepare(loader(paths));
    Answer answer;
    try {
      answer = prepared.query(new Query(xpath, expressions));
    } catch (XPathException e) {
      throw wrongUsage(
          "bad XPath: " + e.getMessage() + (e.help().isEmpty() ? "" : "; " + e.help()));
    }
    AnswerOutput output = new AnswerOutput(answer, headings);
    switch (format) {
      case TEXT -> output.printText(out());
      case CSV -> output.printCsv(out());
      case JSON -> {
        output.json().with("diagnostics", prepared.diagnostics(), Json::of).print(out());
        return exitCode(prepared.diagnostics());
      }
    }
    if (answer.rows().isEmpty()) {
      err().line("Nothing matches", answer.hint().isEmpty() ? "." : ": " + answer.hint());
    }
    return reportAside(prepared.diagnostics());
  }
}
