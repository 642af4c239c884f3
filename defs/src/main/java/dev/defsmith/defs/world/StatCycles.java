package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports stats that are computed from each other, through limits or held effects of any def. */
public final class StatCycles implements LinkStep<StatCycles> {
  private record Edge(DefRef<?> to, Place place) {}

  private final Map<String, List<Edge>> edges = new LinkedHashMap<>();
  private final Set<String> done = new HashSet<>();
  private final List<String> path = new ArrayList<>();
  private final List<Edge> taken = new ArrayList<>();

  @Override
  public StatCycles link(Context context) {
    for (StatDef stat : context.defs().all(StatDef.class)) {
      for (Formula limit : stat.limits()) {
        add(stat.id(), limit, stat.pool());
      }
    }
    for (RuleDef def : context.defs().all(RuleDef.class)) {
      collect(def);
    }
    for (String stat : edges.keySet()) {
      visit(stat, context);
    }
    return this;
  }

  private void collect(AspectProps props) {
    if (props instanceof RuleProps rules) {
      for (HeldEffect held : rules.held()) {
        held.describe((stat, formula) -> add(stat.id(), formula, false));
      }
    }
    for (AspectProps part : props.parts()) {
      if (!(part instanceof Def)) {
        collect(part);
      }
    }
  }

  /** A layered stat may read itself: it then reads the value beneath. */
  private void add(String stat, Formula formula, boolean selfCounts) {
    for (DefRef<?> read : formula.reads()) {
      if (read.get() instanceof StatDef && (selfCounts || !read.id().equals(stat))) {
        edges
            .computeIfAbsent(stat, unused -> new ArrayList<>())
            .add(new Edge(read, formula.place()));
      }
    }
  }

  private void visit(String stat, Context context) {
    if (!done.add(stat)) {
      return;
    }
    path.add(stat);
    for (Edge edge : edges.getOrDefault(stat, List.of())) {
      taken.add(edge);
      int start = path.indexOf(edge.to.id());
      if (start >= 0) {
        context.report(cycle(start, edge));
      } else {
        visit(edge.to.id(), context);
      }
      taken.remove(taken.size() - 1);
    }
    path.remove(path.size() - 1);
  }

  private Diagnostic cycle(int start, Edge last) {
    String chain = String.join(" -> ", path.subList(start, path.size())) + " -> " + last.to;
    Diagnostic fault =
        RuleCode.STAT_CYCLE
            .error(
                last.place.origin(),
                last.place.def() + " makes stats depend on each other: " + chain)
            .withHelp("read one of them once, in the Default of a parameter");
    for (int i = start; i < taken.size() - 1; i++) {
      Edge edge = taken.get(i);
      fault =
          fault.withRelated(
              edge.place.origin(),
              edge.place.def() + " computes " + path.get(i) + " from " + edge.to);
    }
    return fault;
  }
}
