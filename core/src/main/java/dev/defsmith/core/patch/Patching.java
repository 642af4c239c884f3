package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.OperationParser.Parsed;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.read.Replacements;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The defs of a load after all XML patches, with the record of what each operation did. */
public final class Patching {
  private record FileRun(Parsed parsed, List<Replayer.Done> done) {}

  private final XmlContext context;
  private final IdentityHashMap<List<Element>, FileRun> runs = new IdentityHashMap<>();
  private final Set<Source> patchFiles = new HashSet<>();
  private final List<OperationResult> results = new ArrayList<>();
  private final List<Change> changes;
  private final List<Failure> failures;
  private final List<Element> defs;
  private final List<Replacement> replaced;
  private @Nullable Workspace workspace;

  /**
   * Lets defs replace those of other mods, then runs all operations in order.
   *
   * @param earlier its operations are not run again where they would do the same
   * @param done told of each file
   */
  public Patching(
      ModXml xml,
      OperationClasses classes,
      @Nullable Patching earlier,
      Consumer<XmlFile> done,
      XmlContext context) {
    this.context = context;
    Replacements start = Replacements.apply(xml.items(Holds.DEFS), context);
    this.replaced = start.made();
    List<XmlFile> files = xml.patchFiles();
    IdentityHashMap<List<Element>, FileRun> known =
        earlier == null ? new IdentityHashMap<>() : earlier.runs;
    // Operations run on one thread, so the others parse ahead of it.
    List<Supplier<Parsed>> all =
        Parallel.ahead(
            files,
            file -> {
              FileRun run = known.get(file.items());
              return run != null
                  ? run.parsed
                  : OperationParser.parse(file.items(), context.dialect());
            });
    Workspace kept = earlier == null ? null : earlier.handOver(context);
    Workspace workspace = kept != null ? kept : new Workspace(start.defs(), context);
    if (kept != null) {
      kept.selector.restart(start.defs());
    }
    Runner runner = new Runner(workspace, context, classes);
    Replayer replayer = new Replayer(runner, workspace.selector, context.diagnostics());
    for (int i = 0; i < files.size(); i++) {
      XmlFile file = files.get(i);
      FileRun before = kept == null ? null : known.get(file.items());
      runs.put(file.items(), run(all.get(i).get(), before, replayer));
      done.accept(file);
    }
    this.workspace = workspace;
    this.changes = runner.changes.all;
    this.failures = runner.failures;
    this.defs = workspace.document.defs();
  }

  private FileRun run(Parsed file, @Nullable FileRun before, Replayer replayer) {
    context.diagnostics().addAll(file.faults());
    List<Replayer.Done> done = new ArrayList<>(file.operations().size());
    for (Operation operation : file.operations()) {
      if (done.isEmpty()) {
        patchFiles.add(operation.xml().source());
      }
      Replayer.Done run =
          replayer.run(operation, before == null ? null : before.done.get(done.size()));
      done.add(run);
      results.add(run.result());
    }
    return new FileRun(file, done);
  }

  /** The workspace, once, if it can serve a later load. */
  private @Nullable Workspace handOver(XmlContext later) {
    Workspace last = workspace;
    workspace = null;
    return last != null && !last.selector.isWorn() && context.agreesWith(later) ? last : null;
  }

  /** Resolves inheritance, and reports the failed operations in the light of it. */
  public Inheritance inherit(@Nullable Inheritance earlier) {
    Inheritance inheritance = new Inheritance(defs, patchFiles, earlier, context);
    MissReport misses = new MissReport(inheritance, context);
    for (Failure failure : failures) {
      if (failure instanceof Failure.NoMatch none) {
        misses.report(none.operation(), none.miss());
      } else if (failure instanceof Failure.Known known) {
        context.diagnostics().add(known.diagnostic());
      }
    }
    context.absentGame().summary().ifPresent(context.diagnostics()::add);
    return inheritance;
  }

  /** One for each top-level operation, in order. */
  public List<OperationResult> results() {
    return Collections.unmodifiableList(results);
  }

  /** The defs that took another's place before any operation ran. */
  public List<Replacement> replaced() {
    return Collections.unmodifiableList(replaced);
  }

  /** Every edit that stayed, in order. */
  public List<Change> changes() {
    return Collections.unmodifiableList(changes);
  }
}
