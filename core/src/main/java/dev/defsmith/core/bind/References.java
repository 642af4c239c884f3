package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which text names which def, for tools. Names in expressions count, as do those in defaults. */
public final class References {
  private final Run run;

  /**
   * One name that means a def.
   *
   * @param node the attribute or element that holds the name, or that is named for it in a map
   */
  public record Reference(ResolvedDef from, Node node, String name, ResolvedDef to) {
    /** Where the name stands. This may read the file's text. */
    public Origin origin() {
      return TextBinder.originOf(name, node);
    }
  }

  References(Run run) {
    this.run = run;
  }

  /** The references in a def. */
  public List<Reference> from(ResolvedDef def) {
    List<Reference> found = new ArrayList<>();
    bound(def).ifPresent(bound -> collect(bound, null, found));
    return found;
  }

  /** The references to a def, in load order. */
  public List<Reference> to(ResolvedDef def) {
    List<Reference> found = new ArrayList<>();
    bound(def).ifPresent(to -> run.all.forEach(from -> collect(from, to.target(), found)));
    return found;
  }

  /** The def that a name would mean. */
  public Optional<ResolvedDef> resolve(String writer, String name, Class<? extends Def> type) {
    return Optional.ofNullable(run.table.find(writer, name, type)).map(run::of).map(to -> to.xml);
  }

  /** The defs that fit a reference, with or without faults, in load order. */
  public List<ResolvedDef> candidates(Class<? extends Def> type) {
    List<ResolvedDef> found = new ArrayList<>();
    for (Bound bound : run.all) {
      if (bound.declared.type() != null && bound.declared.rank(type) > 0) {
        found.add(bound.xml);
      }
    }
    return found;
  }

  private void collect(Bound from, @Nullable Target only, List<Reference> found) {
    for (int i = 0; i < from.uses.size(); i++) {
      Use use = from.uses.get(i);
      Target target = use.target();
      Bound to = target == null || (only != null && target != only) ? null : run.of(target);
      if (to != null) {
        found.add(new Reference(from.xml, use.node(), use.name(), to.xml));
      }
    }
  }

  private Optional<Bound> bound(ResolvedDef def) {
    for (Declared declared : run.table.withId(def.id())) {
      Bound bound = run.of(declared.target());
      if (bound != null && bound.isOf(def)) {
        return Optional.of(bound);
      }
    }
    return Optional.empty();
  }
}
