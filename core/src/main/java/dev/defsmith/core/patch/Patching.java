package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.OperationParser.Parsed;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.Replacements;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The defs of a load after all XML patches, with the record of what each operation did. */
public final class Patching {
  private record FileRun(List<Diagnostic> faults, List<Replayer.Done> done) {}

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
    Replacements start = Replacements.apply(xml, context);
    this.replaced = start.made();
    Workspace kept = earlier == null ? null : earlier.handOver(context);
    Workspace workspace = kept != null ? kept : new Workspace(start.defs(), context);
    if (kept != null) {
      kept.selector.restart(start.defs());
    }
    Runner runner = new Runner(workspace, context, classes);
    runAll(
        xml.patchFiles(),
        earlier == null || kept == null ? Map.of() : earlier.runs,
        new Replayer(runner, workspace.document, context),
        done);
    this.workspace = workspace;
    this.changes = runner.changes.all;
    this.failures = runner.failures;
    this.defs = workspace.document.defs();
  }

  private void runAll(
      List<XmlFile> files,
      Map<List<Element>, FileRun> known,
      Replayer replayer,
      Consumer<XmlFile> done) {
    // Operations run on one thread, so another parses ahead of it.
    Iterator<Parsed> parsed =
        new Lookahead<>(
            files.stream().map(XmlFile::items).filter(items -> !known.containsKey(items)).toList(),
            items -> OperationParser.parse(items, context.dialect()));
    for (XmlFile file : files) {
      replayer.runner().growth.enter(file.file().mod());
      FileRun before = known.get(file.items());
      List<Replayer.Done> ran = new ArrayList<>(file.items().size());
      List<Diagnostic> faults;
      if (before == null) {
        Parsed next = parsed.next();
        faults = next.faults();
        next.operations().forEach(operation -> ran.add(replayer.run(operation, null)));
      } else {
        faults = before.faults;
        before.done.forEach(last -> ran.add(replayer.repeat(last)));
      }
      context.diagnostics().addAll(faults);
      ran.forEach(run -> results.add(run.result()));
      if (!ran.isEmpty()) {
        patchFiles.add(file.items().get(0).source());
      }
      runs.put(file.items(), new FileRun(faults, ran));
      done.accept(file);
    }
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
