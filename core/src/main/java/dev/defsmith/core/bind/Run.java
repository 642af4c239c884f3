package dev.defsmith.core.bind;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.DefSchema;
import dev.defsmith.core.validate.DefValidator;
import dev.defsmith.core.validate.Samples;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pass of validating, binding and linking, which keeps what it can of an earlier one. */
final class Run {
  final Types types;
  final Targets targets;
  final DefTable table;

  /** In the order of the resolved defs. */
  final List<Bound> all;

  /** Those that were bound in this run. */
  final List<Bound> fresh = new ArrayList<>();

  /** By {@link Target#serial}. */
  private final @Nullable Bound[] bySerial;

  private @Nullable DefSchema schema;

  Run(Types types, List<ResolvedDef> defs, @Nullable Run earlier) {
    this.types = types;
    this.targets = earlier == null ? new Targets() : earlier.targets;
    Run usable = earlier != null && earlier.types == types ? earlier : null;
    this.schema = usable == null ? null : usable.schema;

    // A reload keeps most defs, so it reads only the tags that it must.
    List<Tag> tags =
        usable == null ? Parallel.map(defs, this::tag) : Lists.transform(defs, this::tag);
    List<Declared> declared = new ArrayList<>(defs.size());
    boolean idsChanged = usable == null || usable.all.size() != defs.size();
    for (int i = 0; i < defs.size(); i++) {
      ResolvedDef xml = defs.get(i);
      Bound old = usable != null && i < usable.all.size() ? usable.all.get(i) : null;
      Declared def = old != null && old.isOf(xml) ? old.declared : declare(tags.get(i));
      idsChanged |= old == null || !def.isSame(old.declared);
      declared.add(def);
    }
    this.table = usable == null || idsChanged ? new DefTable(types.mods(), declared) : usable.table;

    this.bySerial = new Bound[targets.count()];
    for (int i = 0; usable != null && i < defs.size(); i++) {
      Target target = declared.get(i).target();
      Bound old = usable.of(target);
      bySerial[target.serial] =
          old != null && Reuse.holds(old, defs.get(i), table, idsChanged) ? old : null;
    }
    Reuse.dropReaders(bySerial);
    this.all = new ArrayList<>(defs.size());
    for (int i = 0; i < defs.size(); i++) {
      int serial = declared.get(i).target().serial;
      Bound bound = bySerial[serial];
      if (bound == null || !bound.isOf(defs.get(i))) {
        bound = new Bound(defs.get(i), declared.get(i));
        bySerial[serial] = bound;
        fresh.add(bound);
      }
      all.add(bound);
    }
  }

  @Nullable Bound of(Target target) {
    return target.serial < bySerial.length ? bySerial[target.serial] : null;
  }

  /** The def that a reference means in this run, or null if it failed or is gone. */
  @Nullable Def defOf(Target target) {
    Bound bound = of(target);
    return bound == null ? null : bound.def();
  }

  /** What the start tag of a def says of it. */
  private record Tag(Class<?> defType, String id, String mod, @Nullable Class<?> type) {}

  private Tag tag(ResolvedDef xml) {
    String id = xml.id();
    boolean isOwn = id.lastIndexOf('.') == xml.mod().length() && id.startsWith(xml.mod());
    String mod = isOwn ? xml.mod() : Ids.owner(id);
    Types.DefType defType = defType(xml).value();
    if (defType == null) {
      return new Tag(Def.class, id, mod, null);
    }
    Nested shape = defType.shape();
    Class<?> type = shape.needsClass() || xml.broken() ? null : shape.raw();
    if (xml.element().attribute("Class") != null) {
      ObjectType named = types.typeOf(xml.element(), shape);
      type = named == null ? null : named.raw();
    }
    return new Tag(shape.raw(), id, mod, type);
  }

  private Declared declare(Tag tag) {
    return new Declared(targets.of(tag.defType, tag.id), tag.mod, tag.type);
  }

  private Answer<Types.DefType> defType(ResolvedDef xml) {
    return types.findDefType(xml.element().mod(), xml.element().name());
  }

  /** Binds the fresh defs, then validates them while this thread runs {@code link}. */
  Defs bindAndValidate(Supplier<Defs> link) {
    List<Samples> samples = Collections.synchronizedList(new ArrayList<>());
    Parallel.forEach(
        fresh,
        () -> {
          Trail trail = new Trail();
          samples.add(trail.samples);
          Binder binder = new Binder(types, new Lookups(table), trail);
          return bound -> bind(bound, binder, trail);
        });
    DefSchema earlier = schema;
    Supplier<DefSchema> needed =
        Suppliers.memoize(() -> DefSchema.covering(samples, types, earlier));
    List<Supplier<Boolean>> verdicts =
        samples.stream()
            .map(some -> Parallel.meanwhile(() -> new DefValidator(needed.get()).passes(some)))
            .toList();
    Defs defs = link.get();
    // From the end, as this thread takes over those that no other has begun.
    if (Lists.reverse(verdicts).stream().map(Supplier::get).toList().contains(false)) {
      findViolations(needed.get());
    }
    schema = fresh.isEmpty() ? earlier : needed.get();
    return defs;
  }

  private void bind(Bound bound, Binder binder, Trail trail) {
    Element element = bound.xml.element();
    Answer<Types.DefType> answer = defType(bound.xml);
    Types.DefType defType = answer.value();
    if (bound.xml.broken() || defType == null) {
      trail.fail(bound.xml.broken() ? null : answer.complaint(), element);
    } else if (binder.bind(defType.shape(), element, null) instanceof Def def
        && trail.failures == 0) {
      bound.entry = new Defs.Entry(def, bound.target().ref(), element.origin());
    }
    trail.moveTo(bound);
  }

  private void findViolations(DefSchema needed) {
    Parallel.forEach(
        fresh.stream().filter(bound -> !bound.xml.broken()).toList(),
        () -> {
          DefValidator validator = new DefValidator(needed);
          return bound ->
              bound.violations = validator.validate(bound.xml.element(), bound.isDamaged);
        });
  }
}
