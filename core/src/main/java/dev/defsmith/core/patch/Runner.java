package dev.defsmith.core.patch;

import dev.defsmith.core.inherit.Merge;
import dev.defsmith.core.patch.Operation.Success;
import dev.defsmith.core.patch.OperationResult.Outcome;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Document;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs operations one after another on one document. A null failure means success. */
final class Runner {
  /** How many nodes all failed paths may hold on to, for the report of what is there instead. */
  private static final int MAX_KEPT_NODES = 1_000_000;

  final Changes changes = new Changes();
  final Growth growth = new Growth();
  final ModOperations modOperations;
  final List<Failure> failures = new ArrayList<>();

  private final Document document;
  private final XmlContext context;
  private final Requirements requirements;

  private final Finder finder;
  private final Merge merge;

  private int keptNodes;

  /** How many of the operations that are running have a {@code <success>}. */
  private int excusing;

  /** Why the present top-level operation, or a part of it, did not have to apply. */
  private String skipped = "";

  Runner(Workspace workspace, XmlContext context, OperationClasses classes) {
    this.document = workspace.document;
    this.context = context;
    this.requirements = context.requirements();
    this.modOperations = new ModOperations(classes, context);
    this.finder = new Finder(workspace.selector, growth, context.diagnostics());
    this.merge = new Merge(context.vocabulary(), requirements, context.keys());
  }

  OperationResult runTopLevel(Operation operation) {
    long start = System.nanoTime();
    int mark = document.mark();
    int changed = changes.size();
    skipped = "";
    excusing = 0;
    Failure failure;
    try {
      failure = runIfWanted(operation);
    } catch (Abort e) {
      failure = new Failure.Known(e.diagnostic);
      undo(mark, changed);
    }
    Outcome outcome = changes.size() > changed || skipped.isEmpty() ? Outcome.OK : Outcome.SKIPPED;
    String reason = outcome == Outcome.OK ? "" : skipped;
    if (failure != null) {
      if (failure instanceof Failure.NoMatch none) {
        keptNodes += none.miss().keepAtMost(MAX_KEPT_NODES - keptNodes);
      }
      failures.add(failure);
      reason = failure.reason();
      outcome = Outcome.FAILED;
    }
    if (operation.action() instanceof Operation.Unknown
        || (failure instanceof Failure.NoClass none && none.operation() == operation.xml())) {
      outcome = Outcome.UNKNOWN_CLASS;
    }
    return new OperationResult(operation.xml(), outcome, reason, System.nanoTime() - start);
  }

  /** For a top-level operation or a branch, whose conditions RimWorld does not look at. */
  private @Nullable Failure runIfWanted(Operation operation) {
    if (!requirements.areMet(operation.xml())) {
      if (!context.isRimWorld()) {
        return skip("a mod that it requires is not active");
      }
      context
          .diagnostics()
          .add(
              PatchFault.IGNORED_MAY_REQUIRE
                  .warning(
                      operation.xml().origin(),
                      "RimWorld ignores MayRequire on <"
                          + operation.xml().name()
                          + ">, so this runs although the mod is not active")
                  .withHelp("make it an <li> of a PatchOperationSequence, where MayRequire works"));
    }
    return run(operation);
  }

  private @Nullable Failure run(Operation operation) {
    Element xml = operation.xml();
    if (operation.action() instanceof Operation.Unknown) {
      modOperations.reportUnknown(xml);
      Failure unknown = new Failure.NoClass(xml);
      return context.isRimWorld() ? skip(unknown.reason()) : unknown;
    }
    int mark = document.mark();
    int changed = changes.size();
    Success success = operation.success();
    int outer = excusing;
    excusing += success == Success.NORMAL ? 0 : 1;
    Failure failure = perform(operation.action(), xml);
    excusing = outer;
    if (failure != null || success == Success.NEVER || success == Success.INVERT) {
      undo(mark, changed);
    }
    if (success == Success.NORMAL || failure instanceof Failure.NoClass) {
      return failure;
    } else if (success == Success.NEVER || (success == Success.INVERT && failure == null)) {
      return Failure.of(
          xml,
          "this operation counts as failed because of its <success>",
          "remove <success>, or put a PatchOperationConditional around it");
    }
    return failure == null ? null : skip(failure.reason());
  }

  private @Nullable Failure perform(Operation.Action action, Element xml) {
    if (action instanceof Operation.Edit edit) {
      return edit(edit, xml);
    } else if (action instanceof Operation.Sequence sequence) {
      return sequence(sequence);
    } else if (action instanceof Operation.Test test) {
      return finder.matches(test.path()) ? null : finder.noMatch(xml, test.path(), excusing > 0);
    } else if (action instanceof Operation.Conditional choice) {
      boolean matches = finder.matches(choice.path());
      if (choice.match() == null && choice.nomatch() == null) {
        return Failure.of(
            xml, "PatchOperationConditional has nothing to do", "add <match> or <nomatch>");
      }
      return branch(
          matches ? choice.match() : choice.nomatch(),
          matches ? "its path matches" : "its path matches nothing");
    } else if (action instanceof Operation.FindMod find) {
      boolean found =
          find.mods().stream()
              .anyMatch(mod -> requirements.areMet(mod) && requirements.namesActiveMod(mod));
      return branch(
          found ? find.match() : find.nomatch(),
          found ? "one of its mods is active" : "none of its mods is active");
    } else if (action instanceof Operation.Invalid invalid) {
      throw new Abort(invalid.fault());
    }
    return new Failure.Known(OperationParser.noClass(xml));
  }

  private @Nullable Failure sequence(Operation.Sequence sequence) {
    for (Operation step : sequence.steps()) {
      Failure failure =
          requirements.areMet(step.xml())
              ? run(step)
              : skip("a mod that a step requires is not active");
      if (failure != null) {
        return failure;
      }
    }
    return null;
  }

  private @Nullable Failure branch(@Nullable Operation branch, String finding) {
    return branch == null ? skip(finding) : runIfWanted(branch);
  }

  private @Nullable Failure edit(Operation.Edit action, Element xml) {
    OperationClass type = action.type();
    Document.Edit edit =
        type != null
            ? new Edits(type, xml, action, merge, context)
            : modOperations.edit(xml, action.value());
    if (edit == null) {
      return new Failure.NoClass(xml);
    }
    List<Cursor> targets = finder.select(action.path());
    if (targets.isEmpty()) {
      return finder.noMatch(xml, action.path(), excusing > 0);
    }
    growth.chargeEdit(xml, action, targets, document);
    int changed = changes.size();
    document.edit(
        targets,
        (target, node) -> {
          List<? extends Node> result = edit.apply(target, node);
          if (result.size() != 1 || result.get(0) != node) {
            return changes.add(xml, target, result);
          }
          return result;
        },
        xml);
    if (changes.size() == changed && type == OperationClass.ATTRIBUTE_ADD) {
      return Failure.of(
          xml,
          "each match already has that attribute",
          "to overwrite it, use PatchOperationAttributeSet");
    } else if (changes.size() == changed && type == OperationClass.ATTRIBUTE_REMOVE) {
      return Failure.of(
          xml, "no match has that attribute", "check its name, or add <success>Always</success>");
    }
    return null;
  }

  private @Nullable Failure skip(String reason) {
    skipped = reason;
    return null;
  }

  /** RimWorld keeps the steps before a failure. */
  private void undo(int mark, int changed) {
    if (!context.isRimWorld()) {
      document.undoTo(mark);
      changes.undoTo(changed);
    }
  }
}
