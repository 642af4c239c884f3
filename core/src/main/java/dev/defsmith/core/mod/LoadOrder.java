package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.OrderRule.Cause;
import dev.defsmith.core.mod.Placement.TieBreak;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts the active mods: declared rules first, and where they leave a choice, the tie-break. */
final class LoadOrder {
  static final String CORE = "Core";

  private final Map<String, Manifest> active;
  private final Map<String, Integer> listed = new HashMap<>();
  private final Dialect dialect;
  private final Diagnostics out;

  private final OrderRules rules;

  /**
   * @param active the mods by folded id
   * @param listed the folded ids of the player's list
   */
  LoadOrder(Map<String, Manifest> active, Set<String> listed, Dialect dialect, Diagnostics out) {
    this.active = active;
    this.dialect = dialect;
    this.out = out;
    this.rules = new OrderRules(active, out);
    listed.forEach(key -> this.listed.put(key, this.listed.size()));
  }

  /** The mods' ids in load order, each with the reason. */
  Map<String, Placement> sort() {

    List<Manifest> ranked = new ArrayList<>(active.values());
    ranked.sort(
        Comparator.comparing(this::tieBreak)
            .thenComparing(mod -> !mod.id().equals(CORE) || !mod.mod().isBuiltIn())
            .thenComparing(mod -> listed.getOrDefault(mod.mod().key(), 0))
            .thenComparing(mod -> mod.mod().key()));
    Map<String, Integer> ranks = new HashMap<>();
    ranked.forEach(mod -> ranks.put(mod.id(), ranks.size()));
    if (dialect == Dialect.RIMWORLD) {
      ranked.forEach(mod -> overrule(mod, Comparator.comparing(id -> ranks.getOrDefault(id, 0))));
    }

    // A mod that has to wait is looked at again when the mod that it waits for is placed.
    Map<String, Placement> placed = new LinkedHashMap<>();
    Map<String, List<Integer>> waitingFor = new HashMap<>();
    Queue<Integer> candidates = new PriorityQueue<>(ranks.values());
    while (placed.size() < ranked.size()) {
      if (candidates.isEmpty()) {
        Manifest stuck =
            ranked.stream().filter(m -> !placed.containsKey(m.id())).findFirst().orElseThrow();
        candidates.add(ranks.get(breakCycle(stuck.id(), placed)));
      }
      int rank = candidates.remove();
      Manifest mod = ranked.get(rank);
      List<OrderRule> unmet = unmet(mod.id(), placed);
      if (!unmet.isEmpty()) {
        waitingFor.computeIfAbsent(unmet.get(0).first(), id -> new ArrayList<>()).add(rank);
      } else if (!placed.containsKey(mod.id())) {
        placed.put(mod.id(), new Placement(List.copyOf(rules.before(mod.id())), tieBreak(mod)));
        candidates.addAll(waitingFor.getOrDefault(mod.id(), List.of()));
      }
    }
    return placed;
  }

  private TieBreak tieBreak(Manifest mod) {
    if (listed.containsKey(mod.mod().key()) && !mod.mod().isBuiltIn()) {
      return TieBreak.MODS_CONFIG;
    }
    boolean base = dialect == Dialect.RIMWORLD && Requirements.isPartOfRimWorld(mod.id());
    return base || mod.mod().isBuiltIn() ? TieBreak.BUILT_IN : TieBreak.ID;
  }

  private List<OrderRule> unmet(String id, Map<String, Placement> placed) {
    List<OrderRule> unmet = new ArrayList<>(rules.before(id));
    unmet.removeIf(rule -> placed.containsKey(rule.first()));
    return unmet;
  }

  /** RimWorld follows the player's list whatever the mods ask. */
  private void overrule(Manifest mod, Comparator<String> byRank) {
    for (OrderRule rule : List.copyOf(rules.before(mod.id()))) {
      if (tieBreak(mod) == TieBreak.MODS_CONFIG && byRank.compare(rule.first(), mod.id()) > 0) {
        rules.before(mod.id()).remove(rule);
        if (rule.cause() != Cause.DEPENDENCY) {
          out.add(
              ModFault.ORDER_IGNORED
                  .warning(rule.origin(), rule + ", but ModsConfig.xml has it the other way round")
                  .withHelp("list " + rule.first() + " above " + rule.then()));
        }
      }
    }
  }

  /**
   * Every mod that is left waits for another, so following the rules back must come round.
   *
   * @return the mod that is freed of a rule
   */
  private String breakCycle(String start, Map<String, Placement> placed) {
    List<String> visited = new ArrayList<>();
    List<OrderRule> path = new ArrayList<>();
    String at = start;
    while (!visited.contains(at)) {
      visited.add(at);
      path.add(unmet(at, placed).get(0));
      at = path.get(path.size() - 1).first();
    }
    List<OrderRule> cycle = path.subList(visited.indexOf(at), path.size());
    String chain = cycle.stream().map(OrderRule::then).collect(Collectors.joining(" after "));
    String message = "these mods cannot be put in order: " + chain + " after " + at;
    Diagnostic fault = ModFault.ORDER_CYCLE.in(dialect, cycle.get(0).origin(), message);
    for (OrderRule rule : cycle) {
      fault = fault.withRelated(rule.origin(), rule.toString());
    }
    boolean implied = cycle.stream().anyMatch(rule -> rule.cause() == Cause.DEPENDENCY);
    String other = implied ? ", or let a mod name its dependency in <loadBefore>" : "";
    out.add(fault.withHelp("remove one of these rules" + other));
    rules.before(at).removeIf(rule -> rule.first().equals(cycle.get(0).first()));
    return at;
  }
}
