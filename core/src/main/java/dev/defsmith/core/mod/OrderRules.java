package dev.defsmith.core.mod;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Manifest.Dependency;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.mod.OrderRule.Cause;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the manifests of the active mods say about their order. */
final class OrderRules {
  private final Map<String, Manifest> active;
  private final Diagnostics out;
  private final ListMultimap<String, OrderRule> byLaterMod = ArrayListMultimap.create();

  /**
   * @param active the mods by folded id
   */
  OrderRules(Map<String, Manifest> active, Diagnostics out) {
    this.active = active;
    this.out = out;
    active.values().forEach(this::addExplicitRules);
    addDependencies();
  }

  /** The rules that put other mods before one. Removing from the list drops the rule. */
  List<OrderRule> before(String id) {
    return byLaterMod.get(id);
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
            .filter(other -> !leadsTo(mod.id(), other.id(), this::before))
            .map(
                other -> new OrderRule(other.id(), mod.id(), Cause.DEPENDENCY, dependency.origin()))
            .ifPresent(implied::add);
      }
    }
    implied.forEach(rule -> byLaterMod.put(rule.then(), rule));
  }

  private void add(Manifest first, Manifest then, OrderRule rule) {
    if (then.mod().isBuiltIn() && !first.mod().isBuiltIn()) {
      out.add(
          ModFault.ORDER_IGNORED.warning(rule.origin(), rule + ", but built-in mods load first"));
    } else if (!rule.first().equals(rule.then())) {
      byLaterMod.put(rule.then(), rule);
    }
  }
}
