package dev.defsmith.core.bind;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.DefSchema;
import dev.defsmith.core.validate.DefValidator;
import dev.defsmith.core.validate.Samples;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.Def;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The work on the defs that a run could not keep, on all cores. */
final class FreshDefs {
  private final Run run;
  private final Types types;
  private final List<Bound> fresh;

  FreshDefs(Run run) {
    this.run = run;
    this.types = run.types;
    this.fresh = run.fresh;
  }

  /** Binds them, then validates them while this thread runs {@code link}. */
  Defs bindAndValidate(Supplier<Defs> link) {
    List<Samples> samples = Collections.synchronizedList(new ArrayList<>());
    Parallel.forEach(
        fresh,
        () -> {
          Trail trail = new Trail();
          samples.add(trail.samples);
          Binder binder = new Binder(types, new Lookups(run.table), trail);
          return bound -> bind(bound, binder, trail);
        });
    DefSchema earlier = run.schema;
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
    run.schema = fresh.isEmpty() ? earlier : needed.get();
    return defs;
  }

  private void bind(Bound bound, Binder binder, Trail trail) {
    Element element = bound.xml.element();
    Answer<Types.DefType> answer = types.findDefType(element);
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
