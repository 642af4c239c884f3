package dev.defsmith.core.bind;

import com.google.common.collect.Lists;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.DefSchema;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The defs of one binding: those that it keeps of an earlier one, and those to bind anew. */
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

  /** For the classes of all runs so far. */
  @Nullable DefSchema schema;

  Run(Types types, List<ResolvedDef> defs, @Nullable Run earlier) {
    this.types = types;
    this.targets = earlier == null ? new Targets() : earlier.targets;
    Run usable = earlier != null && earlier.types == types ? earlier : null;
    this.schema = usable == null ? null : usable.schema;

    // A reload keeps most defs, so it reads only the tags that it must.
    List<StartTag> tags =
        usable == null
            ? Parallel.map(defs, xml -> StartTag.of(xml, types))
            : Lists.transform(defs, xml -> StartTag.of(xml, types));
    int[] serials = new int[defs.size()];
    List<Declared> declared = new ArrayList<>(defs.size());
    boolean idsChanged = usable == null || usable.all.size() != defs.size();
    for (int i = 0; i < defs.size(); i++) {
      ResolvedDef xml = defs.get(i);
      Bound old = usable != null && i < usable.all.size() ? usable.all.get(i) : null;
      if (old != null && old.isOf(xml)) {
        declared.add(old.declared);
        serials[i] = old.serial;
      } else {
        Declared def = declare(tags.get(i));
        idsChanged |= old == null || !def.isSame(old.declared);
        declared.add(def);
        serials[i] = def.target().serial;
      }
    }
    this.table = usable == null || idsChanged ? new DefTable(types.mods(), declared) : usable.table;

    this.bySerial = new Bound[targets.count()];
    for (int i = 0; usable != null && i < defs.size(); i++) {
      Bound old = usable.of(serials[i]);
      bySerial[serials[i]] =
          old != null && Reuse.holds(old, defs.get(i), table, idsChanged) ? old : null;
    }
    Reuse.dropReaders(bySerial);
    this.all = new ArrayList<>(defs.size());
    for (int i = 0; i < defs.size(); i++) {
      int serial = serials[i];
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
    return of(target.serial);
  }

  private @Nullable Bound of(int serial) {
    return serial < bySerial.length ? bySerial[serial] : null;
  }

  /** The def that a reference means in this run, or null if it failed or is gone. */
  @Nullable Def defOf(Target target) {
    Bound bound = of(target);
    return bound == null ? null : bound.def();
  }

  private Declared declare(StartTag tag) {
    return new Declared(targets.of(tag.defType(), tag.id()), tag.mod(), tag.type());
  }
}
