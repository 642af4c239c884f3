package dev.defsmith.core.query;

import com.google.common.collect.Lists;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Evaluator;
import dev.defsmith.core.xpath.Match;
import java.util.ArrayList;
import java.util.List;

/**
 * An XPath 3.1 expression over {@code <Defs>}.
 *
 * @param columns expressions to evaluate for each item of the result
 */
public record Query(String xpath, List<String> columns) {

  /**
   * Runs on the resolved defs of a load.
   *
   * @throws dev.defsmith.core.xpath.XPathException if an expression is faulty
   */
  public Answer run(List<ResolvedDef> resolved, XmlContext context) {
    List<ResolvedDef> defs = resolved.stream().filter(ResolvedDef::isReadable).toList();
    Evaluator evaluator =
        Evaluator.unbounded(
            Lists.transform(defs, ResolvedDef::element), new DefNames(defs, context));
    Evaluator.Formula selection = evaluator.compile(xpath);
    List<Evaluator.Formula> formulas = columns.stream().map(evaluator::compile).toList();

    List<Answer.Row> rows = new ArrayList<>();
    for (Match match : evaluator.select(selection)) {
      List<List<String>> cells = new ArrayList<>(formulas.size());
      for (Evaluator.Formula formula : formulas) {
        cells.add(evaluator.select(formula, match).stream().map(Match::text).toList());
      }
      rows.add(
          new Answer.Row(
              match.def() < 0 ? null : defs.get(match.def()), match.path(), match, cells));
    }
    return new Answer(rows, rows.isEmpty() ? hint(selection, defs) : "");
  }

  private String hint(Evaluator.Formula selection, List<ResolvedDef> defs) {
    return new Spelling(defs)
        .find(selection)
        .map(slip -> "no def has " + slip.typed() + "; did you mean " + slip.meant() + "?")
        .orElse(xpath.matches("(?s)\\s*/?\\w+Def\\b.*") ? "start the path with Defs/" : "");
  }
}
