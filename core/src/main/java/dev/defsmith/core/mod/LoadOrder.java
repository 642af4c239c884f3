package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Manifest.Dependency;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.mod.OrderRule.Cause;
import dev.defsmith.core.mod.Placement.TieBreak;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sorts the active mods: declared rules first, and where they leave a choice, the tie-break. */
final class LoadOrder {
  static final String CORE = "Core";

  private final Map<String, Manifest> active;
  private final Map<String, Integer> listed = new HashMap<>();
  private final Dialect dialect;
  private final Diagnostics out;

  /** By a mod's id, the rules that put others before it. */
  private final Map<String, List<OrderRule>> rules = new HashMap<>();

  /**
   * @param active the mods by folded id
   * @param listed the folded ids of the player's list
   */
  LoadOrder(Map<String, Manifest> active, Set<String> listed, Dialect dialect, Diagnostics out) {
    this.active = active;
    this.dialect = dialect;
    this.out = out;
    listed.forEach(key -> this.listed.put(key, this.listed.size()));
  }

  /** The mods' ids in load order, each with the reason. */
  Map<String, Placement> sort() {
    active.values().forEach(this::addExplicitRules);
    addDependencies();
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
        placed.put(mod.id(), new Placement(List.copyOf(rulesOf(mod.id())), tieBreak(mod)));
        candidates.addAll(waitingFor.getOrDefault(mod.id(), List.of()));
      }
    }
    return placed;
  }

  /** Whether a chain of rules puts one mod before another. */
  static boolean leadsTo(String first, String then, Function<String, List<OrderRule>> rulesOf) {
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(then));
    while (!open.isEmpty()) {
      for (OrderRule rule : rulesOf.apply(open.pop())) {
        if (rule.first().equals(first)) {
          return true;
        } else if (seen.add(rule.first())) {
          open.push(rule.first());
        }
      }
    }
    return false;
  }

  private TieBreak tieBreak(Manifest mod) {
    if (listed.containsKey(mod.mod().key()) && !mod.mod().isBuiltIn()) {
      return TieBreak.MODS_CONFIG;
    }
    boolean base = dialect == Dialect.RIMWORLD && Requirements.isPartOfRimWorld(mod.id());
    return base || mod.mod().isBuiltIn() ? TieBreak.BUILT_IN : TieBreak.ID;
  }

  private List<OrderRule> rulesOf(String id) {
    return rules.computeIfAbsent(id, key -> new ArrayList<>());
  }

  private List<OrderRule> unmet(String id, Map<String, Placement> placed) {
    List<OrderRule> unmet = new ArrayList<>(rulesOf(id));
    unmet.removeIf(rule -> placed.containsKey(rule.first()));
    return unmet;
  }

  private void addExplicitRules(Manifest mod) {
    for (Mention mention : mod.loadAfter()) {
      Manifest other = active.get(ModList.fold(mention.id()));
      if (other != null) {
        add(other, mod, new OrderRule(other.id(), mod.id(), Cause.LOAD_AFTER, mention.origin()));
      }
    }
    for (Mention mention : mod.loadBefore()) {
      Manifest other = active.get(ModList.fold(mention.id()));
      if (other != null) {
        add(mod, other, new OrderRule(mod.id(), other.id(), Cause.LOAD_BEFORE, mention.origin()));
      }
    }
  }

  /** A dependency only implies an order, so it gives way to explicit rules. */
  private void addDependencies() {
    List<OrderRule> implied = new ArrayList<>();
    for (Manifest mod : active.values()) {
      for (Dependency dependency : mod.dependencies()) {
        Requirements.provider(dependency, active)
            .filter(other -> !other.id().equals(mod.id()))
            .filter(other -> other.mod().isBuiltIn() || !mod.mod().isBuiltIn())
            .filter(other -> !leadsTo(mod.id(), other.id(), this::rulesOf))
            .map(
                other -> new OrderRule(other.id(), mod.id(), Cause.DEPENDENCY, dependency.origin()))
            .ifPresent(implied::add);
      }
    }
    implied.forEach(rule -> rulesOf(rule.then()).add(rule));
  }

  private void add(Manifest first, Manifest then, OrderRule rule) {
    if (then.mod().isBuiltIn() && !first.mod().isBuiltIn()) {
      out.add(
          ModFault.ORDER_IGNORED.warning(rule.origin(), rule + ", but built-in mods load first"));
    } else if (!rule.first().equals(rule.then())) {
      rulesOf(rule.then()).add(rule);
    }
  }

  /** RimWorld follows the player's list whatever the mods ask. */
  private void overrule(Manifest mod, Comparator<String> byRank) {
    for (OrderRule rule : List.copyOf(rulesOf(mod.id()))) {
      if (tieBreak(mod) == TieBreak.MODS_CONFIG && byRank.compare(rule.first(), mod.id()) > 0) {
        rulesOf(mod.id()).remove(rule);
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
    rulesOf(at).removeIf(rule -> rule.first().equals(cycle.get(0).first()));
    return at;
  }
}
