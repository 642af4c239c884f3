package dev.defsmith.tools.output;

import com.google.common.collect.Lists;
import dev.defsmith.core.query.Answer;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows the answer to a query as text, CSV or JSON.
 *
 * @param headings one for each of the query's columns
 */
public record AnswerOutput(Answer answer, List<String> headings) {

  /** A calculated value stands alone on its line, for scripts. */
  public void printText(Channel out) {
    for (Answer.Row row : answer.rows()) {
      List<Object> line = new ArrayList<>();
      row.origin().ifPresent(origin -> line.add(Style.FAINT.of(origin + ": ")));
      if (row.def() != null) {
        line.add(Style.BOLD.of(row.def().id()));
        line.add(row.path().isEmpty() ? "  " : " " + row.path() + "  ");
      }
      if (headings.isEmpty() || row.def() == null) {
        line.add(row.value() + (headings.isEmpty() ? "" : "  "));
      }
      for (int i = 0; i < headings.size(); i++) {
        line.add((i == 0 ? "" : "  ") + headings.get(i) + "=" + cell(row, i));
      }
      out.line(line.toArray());
    }
  }

  public void printCsv(Channel out) {
    List<String> head = Lists.newArrayList("type", "id", "path");
    head.addAll(headings.isEmpty() ? List.of("value") : headings);
    head.addAll(List.of("mod", "file", "line", "column"));
    Csv.print(head, out);
    for (Answer.Row row : answer.rows()) {
      ResolvedDef def = row.def();
      List<String> cells =
          Lists.newArrayList(
              def == null ? "" : def.element().name(), def == null ? "" : def.id(), row.path());
      for (int i = 0; i < Math.max(1, headings.size()); i++) {
        cells.add(headings.isEmpty() ? row.value() : cell(row, i));
      }
      cells.addAll(
          row.origin()
              .map(at -> List.of(at.mod(), at.file(), "" + at.line(), "" + at.column()))
              .orElse(List.of("", "", "", "")));
      Csv.print(cells, out);
    }
  }

  private static String cell(Answer.Row row, int column) {
    return String.join(", ", row.cells().get(column));
  }

  public Json json() {
    return new Json()
        .with("columns", headings)
        .with("results", answer.rows(), AnswerOutput::json)
        .with("hint", answer.hint());
  }

  private static Json json(Answer.Row row) {
    Json json = new Json();
    if (row.def() != null) {
      json.with("type", row.def().element().name())
          .with("id", row.def().id())
          .with("path", row.path());
    }
    json.with("value", row.value());
    row.origin().ifPresent(json::at);
    return row.cells().isEmpty() ? json : json.with("cells", row.cells());
  }
}
