package dev.defsmith.core;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.conflict.Conflict;
import dev.defsmith.core.conflict.Conflicts;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diff.Diff;
import dev.defsmith.core.diff.Snapshot;
import dev.defsmith.core.history.History;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Mods as read and checked, with or without errors. No method is patched and no mod started. */
public final class Prepared {
  final Settings settings;
  final Pipeline run;
  private final Map<String, List<Diagnostic>> dropped;
  private final Supplier<History> history;

  private Prepared(Settings settings, Pipeline run, Map<String, List<Diagnostic>> dropped) {
    this.settings = settings;
    this.run = run;
    this.dropped = ImmutableMap.copyOf(dropped);
    this.history =
        Suppliers.memoize(
            () -> new History(changes(), replacements(), run.inheritance, run.context));
  }

  static Prepared of(Settings settings) {
    return new Prepared(settings, new Pipeline(settings, Set.of(), null), Map.of()).sound();
  }

  /** This, or what is left of it if faulty mods are to be dropped. */
  private Prepared sound() {
    Prepared prepared = this;
    while (settings.dropFaultyMods() && prepared.hasErrors()) {
      Map<String, List<Diagnostic>> faulty =
          Blame.of(prepared.run, settings, prepared.dropped.keySet());
      if (faulty.isEmpty()) {
        break;
      }
      prepared = prepared.without(faulty);
    }
    return prepared;
  }

  /** Loads again without some mods, so that nothing of them remains. */
  private Prepared without(Map<String, List<Diagnostic>> faulty) {
    Map<String, List<Diagnostic>> all = new LinkedHashMap<>(dropped);
    all.putAll(faulty);
    Pipeline next = new Pipeline(settings, all.keySet(), run);
    for (Mod mod : mods().mods()) {
      if (!next.mods.isActive(mod.id())) {
        all.putIfAbsent(mod.id(), List.of());
      }
    }
    return new Prepared(settings, next, all);
  }

  /** Every error, warning and note, by file and position. */
  public List<Diagnostic> diagnostics() {
    return run.diagnostics;
  }

  public boolean hasErrors() {
    return diagnostics().stream().anyMatch(Diagnostic::isError);
  }

  /**
   * The mods that {@link Loader#dropFaultyMods} left out, by id, with the errors of each. One that
   * has none needs another of these.
   */
  public Map<String, List<Diagnostic>> dropped() {
    return dropped;
  }

  public Dialect dialect() {
    return settings.discovery().dialect();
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
    return run.code == null ? List.of() : run.code.methodPatches();
  }

  /** Each edit that an XML operation made, in order. */
  public List<Change> changes() {
    return run.patching.changes();
  }

  /** The defs that took another's place as a whole. */
  public List<Replacement> replacements() {
    return ImmutableList.<Replacement>builder()
        .addAll(run.patching.replaced())
        .addAll(run.inheritance.replaced())
        .build();
  }

  /** Who wrote each value of each def, and what it replaced. */
  public History history() {
    return history.get();
  }

  /** The values, defs and methods on which mods disagree. */
  public List<Conflict> conflicts() {
    return Conflicts.find(history(), methodPatches(), run.context);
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
    if (run.code == null) {
      throw new IllegalStateException("RimWorld mods can only be prepared");
    } else if (hasErrors()) {
      throw new LoadException(diagnostics());
    }
    Content content = new Content(this);
    Diagnostic error = run.code.activate(content, settings.patchFailures()).orElse(null);
    if (error == null) {
      return content;
    } else if (settings.dropFaultyMods()) {
      return without(Map.of(error.origin().mod(), List.of(error))).sound().activate();
    }
    throw new LoadException(
        ImmutableList.<Diagnostic>builder().addAll(diagnostics()).add(error).build());
  }
}
