package dev.defsmith.core;

import com.google.common.base.Suppliers;
import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.assist.Assistant;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.code.ModCode;
import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.conflict.Conflict;
import dev.defsmith.core.conflict.Conflicts;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diff.Diff;
import dev.defsmith.core.diff.Snapshot;
import dev.defsmith.core.explain.Explainer;
import dev.defsmith.core.history.History;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.language.Languages;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.query.Answer;
import dev.defsmith.core.query.Query;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.report.HtmlReport;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.ResolvedDef;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Mods as read and checked, with or without errors. No method is patched and no mod started. */
public final class Prepared {
  final Series series;
  final Sifted sifted;
  private final Pipeline run;
  private final Supplier<History> history;

  Prepared(Sifted sifted) {
    this.sifted = sifted;
    this.series = sifted.series();
    this.run = sifted.run();
    this.history = Suppliers.memoize(() -> new History(run.patching, run.inheritance, run.context));
  }

  /** The next run of a series, to which references then point. */
  static Prepared next(Series series, Map<Path, String> unsaved) {
    series.unsaved = unsaved;
    Prepared prepared = new Prepared(Sifted.whole(series).sound());
    if (prepared.run.binding != null) {
      prepared.run.binding.commit();
    }
    return prepared;
  }

  /**
   * Looks at the disk again, and redoes only what has changed. The result equals a fresh {@link
   * Loader#prepare}, and takes the place of this one, whose references then give its defs. Active
   * content is left alone; it has {@link Content#reload}.
   *
   * @param unsaved text to take in place of the def, patch, rule and language files of those paths
   */
  public Prepared again(Map<Path, String> unsaved) {
    Map<Path, String> absolute = new HashMap<>();
    unsaved.forEach((path, text) -> absolute.put(path.toAbsolutePath().normalize(), text));
    synchronized (series) {
      return next(series.active == null ? series : new Series(series.settings), absolute);
    }
  }

  /** Calls back, on a thread of its own, after each change to the files of the mods. */
  public Watcher watch(Runnable onChange) {
    List<Path> paths = new ArrayList<>(series.settings.discovery().paths());
    Optional.ofNullable(series.settings.discovery().modsConfig()).ifPresent(paths::add);
    return new Watcher(paths, onChange);
  }

  /** Every error, warning and note, by file and position. */
  public List<Diagnostic> diagnostics() {
    return run.diagnostics;
  }

  public boolean hasErrors() {
    return run.hasErrors();
  }

  /**
   * The mods that {@link Loader#dropFaultyMods} left out, by id, with the errors of each. One that
   * has none needs another of these.
   */
  public Map<String, List<Diagnostic>> dropped() {
    return sifted.dropped();
  }

  public Dialect dialect() {
    return series.settings.discovery().dialect();
  }

  public ModList mods() {
    return run.mods;
  }

  /** The files as they were read. */
  public ModXml xml() {
    return run.xml;
  }

  /** The concrete defs as XML, after patches and inheritance. */
  public List<ResolvedDef> resolvedDefs() {
    return run.inheritance.defs();
  }

  /**
   * The defs as objects, less those with faults and those that refer to them.
   *
   * @throws IllegalStateException in the RimWorld dialect, whose classes are absent
   */
  public Defs defs() {
    return binding().defs();
  }

  /**
   * The classes behind the XML, and what tools can ask about the bound defs.
   *
   * @throws IllegalStateException in the RimWorld dialect
   */
  public Binding binding() {
    if (run.binding == null) {
      throw new IllegalStateException("RimWorld defs are not bound");
    }
    return run.binding;
  }

  /**
   * The keyed texts and translated fields.
   *
   * @throws IllegalStateException in the RimWorld dialect, whose translations are not read
   */
  public Languages languages() {
    if (run.languages == null) {
      throw new IllegalStateException("RimWorld translations are not read");
    }
    return run.languages;
  }

  public Assets assets() {
    return run.assets;
  }

  /** The defs after patches, with their parents. */
  public Inheritance inheritance() {
    return run.inheritance;
  }

  /** How each top-level XML operation ended, in order. */
  public List<OperationResult> operations() {
    return run.patching.results();
  }

  /** Each method that mods patch, with its patches in order. */
  public List<PatchedMethod> methodPatches() {
    return run.classes == null ? List.of() : code().methodPatches();
  }

  /** A new assistant, which answers an editor's questions from this load. */
  public Assistant assistant() {
    return new Assistant(run.context, run.xml, run.patching, run.inheritance, run.binding, history);
  }

  /** The values, defs and methods on which mods disagree. */
  public List<Conflict> conflicts() {
    return Conflicts.find(history.get(), methodPatches(), run.binding, run.context);
  }

  /** Says why each value of a def is what it is. */
  public Explainer explainer() {
    return new Explainer(history.get(), run.inheritance, run.binding, run.context);
  }

  /**
   * Evaluates XPath 3.1 over the resolved defs.
   *
   * @throws dev.defsmith.core.xpath.XPathException if an expression is faulty
   */
  public Answer query(Query query) {
    return query.run(resolvedDefs(), run.context);
  }

  /** All of this as a page to browse. */
  public HtmlReport report() {
    return new HtmlReport(
        mods(), resolvedDefs(), history.get(), conflicts(), operations(), diagnostics());
  }

  /** What changes from this load to another. */
  public Diff diff(Prepared next) {
    return Diff.between(snapshot(), next.snapshot());
  }

  private Snapshot snapshot() {
    return new Snapshot(
        mods(), run.context.vocabulary(), resolvedDefs(), operations(), methodPatches());
  }

  public Timings timings() {
    return run.stopwatch.timings(run.xml.files(), operations());
  }

  /**
   * Patches methods and starts the mods.
   *
   * @throws LoadException if there is any error
   * @throws IllegalStateException in the RimWorld dialect, whose classes are absent, or if the
   *     content of an earlier call is still open
   */
  public Content activate() {
    synchronized (series) {
      return Content.start(this);
    }
  }

  ModCode code() {
    if (run.classes == null) {
      throw new IllegalStateException("RimWorld mods can only be prepared");
    }
    return run.classes.code;
  }
}
