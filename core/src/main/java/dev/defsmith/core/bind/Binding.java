package dev.defsmith.core.bind;

import com.google.common.collect.Lists;
import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.Violation;
import dev.defsmith.core.xml.Checksum;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The resolved defs of one load as validated, bound and linked objects.
 *
 * <p>Until {@link #commit}, {@link dev.defsmith.schemas.DefRef#get} gives the defs of the last
 * committed binding, so a reload can be prepared, and thrown away, while a game runs. The bindings
 * that descend from one load must be made one at a time. {@link Defs#product} gives the binding of
 * any defs.
 */
public final class Binding {
  private final Run run;
  private final Defs defs;
  private volatile @Nullable String checksum;

  /**
   * Binds all defs, or only what changed since an earlier binding. The result is the same.
   *
   * @param chains gives a def as written and then its parents, to say who inherits a fault
   * @param earlier its references carry over. If it has the same {@code types}, so does the object
   *     of each def whose element is the same instance and whose names mean what they did.
   */
  public Binding(
      Types types,
      List<ResolvedDef> resolved,
      Function<Element, List<Element>> chains,
      @Nullable Binding earlier,
      Diagnostics out) {
    Run pass = new Run(types, resolved, earlier == null ? null : earlier.run);
    Linker linker = new Linker(types, new Lookups(pass.table), pass::defOf);
    List<Fault> general = new ArrayList<>();
    this.run = pass;

    show(pass, linker);
    try {
      defs = new FreshDefs(pass).bindAndValidate(() -> link(linker, general));
    } finally {
      show(pass, null);
    }
    Report report = new Report(chains);
    for (Bound bound : pass.all) {
      for (int i = 0; i < bound.faults.size(); i++) {
        report.add(bound.faults.get(i), bound.xml);
      }
      for (int i = 0; i < bound.violations.size(); i++) {
        Violation violation = bound.violations.get(i);
        report.add(new Fault(violation.diagnostic(), violation.node(), null), bound.xml);
      }
    }
    general.forEach(fault -> report.add(fault, null));
    report.sendTo(out, resolved.size());
  }

  /**
   * @param general gets the faults that are no def's
   */
  private Defs link(Linker linker, List<Fault> general) {
    linker.link(run.fresh);
    Keys.check(run.types, run.table, general);
    Survivors survivors = new Survivors(run);
    boolean hasErrors = survivors.hasErrors() || !general.isEmpty();
    List<Object> products =
        new ArrayList<>(new Steps(run.types, survivors.defs(List.of()), hasErrors, general).run());
    products.add(this);
    return survivors.defs(products);
  }

  private static void show(Run run, @Nullable Linker linker) {
    for (Bound bound : run.all) {
      bound.target().show(linker);
    }
  }

  /**
   * Binds XML that is no def and names none, such as a patch operation, before any def is bound.
   */
  public static <T> Optional<T> bind(Types types, Class<T> base, Element element, Diagnostics out) {
    return bind(types, new DefTable(types.mods(), List.of()), types.shape(base), element, null, out)
        .map(base::cast);
  }

  /**
   * Binds and links XML that is no def, such as saved state, against the committed defs.
   *
   * @param owner the def that the object sees around itself when it is linked, if any
   */
  public <T> Optional<T> bind(
      Class<T> base, Element element, @Nullable Def owner, Diagnostics out) {
    return bind(run.types.shape(base), element, owner, out).map(base::cast);
  }

  /** The same for a value of any shape. */
  public Optional<Object> bind(Shape shape, Element element, @Nullable Def owner, Diagnostics out) {
    return bind(run.types, run.table, shape, element, owner, out);
  }

  private static Optional<Object> bind(
      Types types,
      DefTable table,
      Shape shape,
      Element element,
      @Nullable Def owner,
      Diagnostics out) {
    Trail trail = new Trail();
    Site around = owner == null ? null : new Site(null, element, null);
    if (around != null) {
      around.object = owner;
    }
    Lookups lookups = new Lookups(table);
    Object object = new Binder(types, lookups, trail).bind(shape, element, around);
    boolean isSound = trail.failures == 0;
    isSound &=
        new Linker(types, lookups, Target::live)
            .link(trail.hooks, !isSound, trail.faults, trail.uses);
    Report report = new Report(def -> List.of());
    for (Fault fault : trail.faults) {
      report.add(fault, null);
      isSound &= !fault.diagnostic().isError();
    }
    report.sendTo(out, 0);
    return isSound ? Optional.ofNullable(object) : Optional.empty();
  }

  /**
   * Reports each asset path that finds no file, or finds one only in another letter case.
   *
   * @param chains as for the constructor
   */
  public void checkAssets(Assets assets, Function<Element, List<Element>> chains, Diagnostics out) {
    Report report = new Report(chains);
    for (Bound bound : run.all) {
      for (int i = 0; i < bound.assets.size(); i++) {
        bound.assets.get(i).check(assets).ifPresent(fault -> report.add(fault, bound.xml));
      }
    }
    report.sendTo(out, assets.size());
  }

  /** Whether each name of a def is sure to mean what it did in an earlier binding. */
  public boolean hasIdsOf(Binding earlier) {
    return run.table == earlier.run.table;
  }

  public Types types() {
    return run.types;
  }

  /** The defs that were bound, less any that would hold a reference to one that was not. */
  public Defs defs() {
    return defs;
  }

  /** The {@link Checksum} of all the resolved defs, which is computed on first use. */
  public String checksum() {
    String known = checksum;
    if (known == null) {
      known = Checksum.of(Lists.transform(run.all, bound -> bound.xml.element()));
      checksum = known;
    }
    return known;
  }

  public References references() {
    return new References(run);
  }

  /** The defs that this binding made anew: all of them, unless there was an earlier one. */
  public List<ResolvedDef> rebound() {
    return Lists.transform(run.fresh, bound -> bound.xml);
  }

  /** What differs from an earlier binding of the same load. */
  public DefChanges changesSince(Binding earlier) {
    return DefChanges.between(earlier.run.all, run.all);
  }

  /** Points every reference at this binding's defs. One whose def is gone keeps the old def. */
  public void commit() {
    for (Bound bound : run.all) {
      Def def = bound.def();
      if (def != null) {
        bound.target().point(def);
      }
    }
  }
}
