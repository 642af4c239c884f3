package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.patch.OperationResult.Outcome;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xpath.Document;
import dev.defsmith.core.xpath.Recording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats what an operation did in the last load where that must be the same, and else runs it. */
record Replayer(Runner runner, Document document, XmlContext context) {
  /** An operation as it ran, with what it takes to repeat it. */
  record Done(
      OperationResult result, Recording recording, List<Change> changes, Growth.Cost cost) {}

  /**
   * @param before how a top-level operation ran in the last load of the same workspace
   */
  Done repeat(Done before) {
    Growth growth = runner.growth;
    if (growth.admitsMore() && growth.allows(before.cost) && before.recording.replay()) {
      growth.add(before.cost);
      runner.changes.repeat(before.changes);
      return before;
    }
    return run(OperationParser.parse(before.result.operation(), context.dialect()), before);
  }

  Done run(Operation operation, @Nullable Done before) {
    Growth growth = runner.growth;
    if (!growth.admitsMore()) {
      return notRun(operation);
    }
    Diagnostics diagnostics = context.diagnostics();
    int reports = diagnostics.reports();
    int changed = runner.changes.size();
    Growth.Cost spent = growth.spent();
    runner.changes.expect(before == null ? List.of() : before.changes);
    Recording recording = new Recording(document, before == null ? null : before.recording);
    OperationResult result = runner.runTopLevel(operation);
    recording.finish();
    if (runner.modOperations.takeWasAsked()
        || diagnostics.reports() != reports
        || result.outcome() == Outcome.FAILED) {
      recording.spoil();
    }
    return new Done(result, recording, runner.changes.since(changed), growth.spent().minus(spent));
  }

  private Done notRun(Operation operation) {
    Recording nothing = new Recording(document, null);
    nothing.finish();
    nothing.spoil();
    String reason = "an earlier operation of this mod passed a limit";
    return new Done(
        new OperationResult(operation.xml(), Outcome.SKIPPED, reason, 0),
        nothing,
        List.of(),
        Growth.Cost.NONE);
  }
}
