package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.patch.OperationResult.Outcome;
import dev.defsmith.core.xpath.Recording;
import dev.defsmith.core.xpath.Selector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats what an operation did in the last load where that must be the same, and else runs it. */
record Replayer(Runner runner, Selector selector, Diagnostics diagnostics) {
  /** An operation as it ran, with what it takes to repeat it. */
  record Done(
      OperationResult result, Recording recording, List<Change> changes, Growth.Cost cost) {}

  /**
   * @param before how this top-level operation ran in the last load of the same workspace, if it
   *     did
   */
  Done run(Operation operation, @Nullable Done before) {
    Growth growth = runner.growth;
    if (!growth.admits(operation.xml())) {
      return notRun(operation);
    } else if (before != null && growth.allows(before.cost) && selector.replay(before.recording)) {
      growth.add(before.cost);
      runner.changes.all.addAll(before.changes);
      return before;
    }
    int reports = diagnostics.reports();
    int changed = runner.changes.size();
    Growth.Cost spent = growth.spent();
    runner.changes.expect(before == null ? List.of() : before.changes);
    Recording recording = selector.startRecording(before == null ? null : before.recording);
    OperationResult result = runner.runTopLevel(operation);
    selector.stopRecording(recording);
    if (runner.modOperations.takeWasAsked()
        || diagnostics.reports() != reports
        || result.outcome() == Outcome.FAILED) {
      recording.spoil();
    }
    return new Done(result, recording, runner.changes.since(changed), growth.spent().minus(spent));
  }

  private Done notRun(Operation operation) {
    Recording nothing = selector.startRecording(null);
    selector.stopRecording(nothing);
    nothing.spoil();
    String reason = "an earlier operation of this mod passed a limit";
    return new Done(
        new OperationResult(operation.xml(), Outcome.SKIPPED, reason, 0),
        nothing,
        List.of(),
        Growth.Cost.NONE);
  }
}
