package dev.defsmith.tools.lsp;

import com.google.common.collect.Lists;
import dev.defsmith.core.assist.Assistant.Caret;
import dev.defsmith.core.assist.Draft;
import dev.defsmith.core.assist.Fix;
import dev.defsmith.core.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Offers the edits that follow the advice of diagnostics. */
final class QuickFixes {
  private QuickFixes() {}

  /** Those for the diagnostics on some lines of a document. */
  static List<CodeAction> in(Range lines, String uri, Analysis analysis, Caret caret) {
    List<CodeAction> actions = new ArrayList<>();
    for (Diagnostic fault : analysis.prepared.diagnostics()) {
      int line = fault.origin().line() - 1;
      if (line >= lines.getStart().getLine()
          && line <= lines.getEnd().getLine()
          && fault.origin().file().equals(caret.file().file())) {
        for (Fix fix : Fix.of(fault, caret.draft())) {
          actions.add(action(fix, uri, caret.draft(), Publisher.convert(fault, analysis)));
        }
      }
    }
    return actions;
  }

  private static CodeAction action(
      Fix fix, String uri, Draft draft, org.eclipse.lsp4j.Diagnostic cured) {
    List<TextEdit> edits =
        Lists.transform(
            fix.edits(),
            edit -> new TextEdit(Ranges.of(draft, edit.start(), edit.end()), edit.text()));
    CodeAction action = new CodeAction("Change " + fix.wrong() + " to " + fix.right());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(cured));
    action.setEdit(new WorkspaceEdit(Map.of(uri, List.copyOf(edits))));
    return action;
  }
}
