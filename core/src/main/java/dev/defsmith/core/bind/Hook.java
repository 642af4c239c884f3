package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Resolution;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.TypeFault;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import dev.defsmith.schemas.model.Property;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one object sees while it is linked and checked. */
final class Hook implements Link, Problems {
  private final Types types;
  private final Lookups lookups;
  private final Site site;
  private final List<Fault> faults;
  private final List<Use> uses;

  Hook(Types types, Lookups lookups, Site site, List<Fault> faults, List<Use> uses) {
    this.types = types;
    this.lookups = lookups;
    this.site = site;
    this.faults = faults;
    this.uses = uses;
  }

  @Override
  public Def def() {
    Site root = site;
    while (root.parent != null) {
      root = root.parent;
    }
    if (object(root) instanceof Def def) {
      return def;
    }
    throw new IllegalStateException("this object is not part of a def");
  }

  @Override
  public List<Object> enclosing() {
    List<Object> objects = new ArrayList<>(site.depth);
    for (Site outer = site.parent; outer != null; outer = outer.parent) {
      objects.add(object(outer));
    }
    return objects;
  }

  @Override
  public <T> Optional<T> enclosing(Class<T> type) {
    for (Site outer = site.parent; outer != null; outer = outer.parent) {
      if (outer.type == null
          ? type.isInstance(outer.object)
          : type.isAssignableFrom(outer.type.raw())) {
        return Optional.of(type.cast(object(outer)));
      }
    }
    return Optional.empty();
  }

  private static Object object(Site site) {
    if (site.object == null) {
      throw new DefRef.UnboundException("an enclosing object");
    }
    return site.object;
  }

  @Override
  public Optional<Field> field() {
    return Optional.ofNullable(site.field).map(Property::field);
  }

  @Override
  public Origin origin() {
    return site.node.origin();
  }

  @Override
  public Origin origin(String field) {
    return site.nodeOf(field).origin();
  }

  @Override
  public <T extends Def> Resolution<DefRef<T>> findDef(Class<T> type, String name) {
    Use use = lookups.find(site.node, site.writer, name, type);
    Target target = use.target();
    uses.add(use);
    @SuppressWarnings("unchecked") // The table finds only defs of that type.
    DefRef<T> ref = target == null ? null : (DefRef<T>) target.ref();
    return new Resolved<>(ref, () -> lookups.table.complaint(site.writer, name, type));
  }

  @Override
  public <T> Resolution<Class<? extends T>> findClass(Class<T> base, String name) {
    Answer<Class<? extends T>> answer = types.findClass(site.writer, name, base);
    return new Resolved<>(answer.value(), answer::complaint);
  }

  @Override
  public <T> List<Class<? extends T>> classes(Class<T> base) {
    return types.classes(base);
  }

  @Override
  public void report(Diagnostic diagnostic) {
    faults.add(new Fault(diagnostic, site.node, null));
  }

  @Override
  public void error(String field, String message, String help) {
    problem(Severity.ERROR, field, message, help);
  }

  @Override
  public void warning(String field, String message, String help) {
    problem(Severity.WARNING, field, message, help);
  }

  private void problem(Severity severity, String field, String message, String help) {
    Node node = site.nodeOf(field);
    Diagnostic diagnostic = BindFault.CHECK_FAILED.at(severity, node.origin(), message);
    faults.add(new Fault(diagnostic.withHelp(help), node, null));
  }

  private final class Resolved<T> implements Resolution<T> {
    private final @Nullable T value;
    private final Supplier<Answer.@Nullable Complaint> complaint;

    Resolved(@Nullable T value, Supplier<Answer.@Nullable Complaint> complaint) {
      this.value = value;
      this.complaint = complaint;
    }

    @Override
    public Optional<T> value() {
      return Optional.ofNullable(value);
    }

    @Override
    public boolean isAmbiguous() {
      Answer.Complaint why = value == null ? complaint.get() : null;
      return why != null
          && (why.code() == BindFault.AMBIGUOUS_REFERENCE
              || why.code() == TypeFault.AMBIGUOUS_CLASS);
    }

    @Override
    public Optional<T> orReport(Origin place) {
      if (value == null) {
        Answer.Complaint why = complaint.get();
        if (why == null) {
          throw new DefRef.UnboundException("a class of a mod whose code was not read");
        }
        faults.add(Fault.of(why, place, site.node));
      }
      return value();
    }
  }
}
