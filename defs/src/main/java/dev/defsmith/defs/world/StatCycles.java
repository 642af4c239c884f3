package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reports stats that are computed from each other, through limits or held effects of any def. */
public final class StatCycles implements LinkStep<StatCycles> {
  /** Reading a stat recurses through those that it depends on. */
  private static final int MAX_CHAIN = 100;

  private record Edge(DefRef<?> to, Place place) {}

  private final Map<String, List<Edge>> edges = new LinkedHashMap<>();

  /** For each visited stat, the longest chain that starts at it. */
  private final Map<String, Integer> chains = new HashMap<>();

  private boolean isTooLong;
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
    if (chains.putIfAbsent(stat, 1) != null) {
      return;
    }
    path.add(stat);
    for (Edge edge : edges.getOrDefault(stat, List.of())) {
      if (isTooLong) {
        break;
      }
      taken.add(edge);
      int start = path.indexOf(edge.to.id());
      if (start >= 0) {
        context.report(cycle(start, edge));
      } else if (path.size() + chains.getOrDefault(edge.to.id(), 1) > MAX_CHAIN) {
        isTooLong = true;
        context.report(
            RuleCode.STAT_CYCLE
                .error(
                    edge.place.origin(),
                    path.get(0) + " depends on a chain of more than " + MAX_CHAIN + " stats")
                .withHelp("compute it from fewer stats in a row"));
      } else {
        visit(edge.to.id(), context);
        chains.merge(stat, 1 + chains.getOrDefault(edge.to.id(), 1), Math::max);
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
