package dev.defsmith.defs.world;

import static java.util.Comparator.comparing;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.Expression;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Decides whether something may happen, and charges for it. It checks everything, then pays. */
@DefDoc("What must hold, and be paid, before something happens.")
public class Gate implements RuleScope, Checked, Linkable {
  /** Why a gate is shut. */
  public enum Shut {
    CONDITION,
    SPENT,
    COOLDOWN,
    COST
  }

  /** What one passage costs, fixed before other rules run that might change it. */
  public final class Bill {
    private final double[] prices = new double[costs.size()];
    private final long wait;

    private Bill(EffectArgs args) {
      Arrays.setAll(prices, index -> price(index, args));
      wait = waitOf(args);
    }

    /** The first stat of which the payer has too little, or null. */
    public @Nullable DefRef<StatDef> unpayable(Holder payer) {
      for (int i = 0; i < prices.length; i++) {
        if (!canPay(payer, i, prices[i])) {
          return costs.get(i).getKey();
        }
      }
      return null;
    }

    public void pay(Holder payer, GateState state) {
      for (int i = prices.length - 1; i >= 0; i--) {
        payer.stats().add(costs.get(i).getKey(), -prices[i]);
      }
      count(wait, payer, state);
    }
  }

  @DefDoc("The condition.")
  @XmlAttribute(name = "If")
  private @Nullable Condition condition;

  @DefDoc("How likely it is, from 0 to 1. A miss pays nothing.")
  @XmlAttribute
  private @Nullable Formula chance;

  @DefDoc("The time until it can happen again, or until one charge is back.")
  @XmlAttribute
  private @Nullable Formula cooldown;

  @DefDoc("How often it can happen before it must wait.")
  @DefBounds(min = 1)
  @XmlAttribute
  private int charges = 1;

  @DefDoc("How often it can happen in all. The last use of a handler removes its modifier.")
  @DefBounds(min = 1)
  @XmlAttribute
  private OptionalInt uses = OptionalInt.empty();

  @DefDoc("What it takes from each stat, as in <Mana>5</Mana>.")
  private Map<DefRef<StatDef>, Formula> cost = Map.of();

  private transient List<Map.Entry<DefRef<StatDef>, Formula>> costs = List.of();
  private transient boolean open = true;

  public final Optional<Condition> condition() {
    return Optional.ofNullable(condition);
  }

  public final Map<DefRef<StatDef>, Formula> cost() {
    return cost;
  }

  public final OptionalInt uses() {
    return uses;
  }

  /** Whether it has no rules at all. */
  public final boolean isOpen() {
    return open;
  }

  /** Whether it needs a {@link GateState} of its own. */
  public final boolean hasState() {
    return cooldown != null || uses.isPresent();
  }

  /** Why the payer cannot pass now, or null. It changes nothing, and leaves chance out. */
  public final @Nullable Shut check(EffectArgs args, Holder payer, GateState state) {
    if (isSpent(state)) {
      return Shut.SPENT;
    } else if (condition != null && !condition.test(args)) {
      return Shut.CONDITION;
    } else if (cooldown != null && readyAt(args, state) > payer.clock().now()) {
      return Shut.COOLDOWN;
    }
    return unpayable(args, payer) == null ? null : Shut.COST;
  }

  /** Rolls the chance, if there is one. */
  public final boolean roll(EffectArgs args) {
    return chance == null || args.random().nextDouble() < chance.number(args);
  }

  /** Pays, after {@link #check} has passed. If a formula has a fault, nothing is paid. */
  public final void pay(EffectArgs args, Holder payer, GateState state) {
    long wait = waitOf(args);
    payFrom(0, args, payer);
    count(wait, payer, state);
  }

  /** What {@link #pay} would take now, to be paid later. */
  public final Bill bill(EffectArgs args) {
    return new Bill(args);
  }

  /** Checks, rolls and pays; returns whether it passed. */
  public final boolean pass(EffectArgs args, Holder payer, GateState state) {
    if (check(args, payer, state) != null || !roll(args)) {
      return false;
    }
    pay(args, payer, state);
    return true;
  }

  public final boolean isSpent(GateState state) {
    return uses.isPresent() && state.used() >= uses.getAsInt();
  }

  /** The tick from which it has a charge. */
  public final long readyAt(EffectArgs args, GateState state) {
    return state.rechargedAt()
        - (charges == 1 ? 0 : (charges - 1) * (state.pace() > 0 ? state.pace() : waitOf(args)));
  }

  /** The first stat of which the payer has too little, or null. */
  public final @Nullable DefRef<StatDef> unpayable(EffectArgs args, Holder payer) {
    for (int i = 0; i < costs.size(); i++) {
      if (!canPay(payer, i, price(i, args))) {
        return costs.get(i).getKey();
      }
    }
    return null;
  }

  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    if (child instanceof Expression) {
      scope.forbidRolls("a gate, apart from its Chance,");
    }
  }

  @Override
  public void check(Problems problems) {
    open = condition == null && chance == null && !hasState() && cost.isEmpty();
    if (charges > 1 && cooldown == null) {
      problems.error(
          "charges",
          "Charges need a Cooldown",
          "add the time in which one charge comes back, or write Uses");
    }
    if (cooldown != null && cooldown.literalOr(0) < 0) {
      problems.error("cooldown", "a Cooldown cannot be negative", "leave it out for none");
    }
    double odds = chance == null ? 0 : chance.literalOr(0);
    if (odds < 0 || odds > 1) {
      problems.error("chance", "Chance runs from 0 to 1", "write 0.25 for 25%");
    }
  }

  /** Pools come last and so are paid first, before a cost can lower their maximum. */
  @Override
  public void link(Link link) {
    costs =
        cost.entrySet().stream().sorted(comparing(entry -> entry.getKey().get().pool())).toList();
  }

  private long waitOf(EffectArgs args) {
    return cooldown == null ? 0 : Clock.ticks(cooldown.number(args));
  }

  /** Charges that are still out come back at the pace of the latest use. */
  private void count(long wait, Holder payer, GateState state) {
    if (hasState()) {
      long now = payer.clock().now();
      long out = Math.max(0, state.rechargedAt() - now);
      out =
          state.pace() > 0 && state.pace() != wait
              ? (long) ((double) out * wait / state.pace())
              : out;
      boolean varies =
          charges > 1 && cooldown != null && Double.isNaN(cooldown.constantOr(Double.NaN));
      state.set(now + out + wait, state.used() + 1, varies ? wait : 0);
    }
  }

  /** Nobody can pay with their life. */
  private boolean canPay(Holder payer, int index, double price) {
    DefRef<StatDef> stat = costs.get(index).getKey();
    double left = payer.stats().base(stat) - price;
    int order = Numbers.compare(left, Math.max(0, payer.stats().min(stat)));
    return order > 0 || (order == 0 && !stat.equals(payer.world().combat().health()));
  }

  /** A discount can make something free, and no more. */
  private double price(int index, EffectArgs args) {
    return Math.max(0, costs.get(index).getValue().number(args));
  }

  /** Every amount is computed before the first is taken. */
  private void payFrom(int index, EffectArgs args, Holder payer) {
    if (index < costs.size()) {
      double amount = price(index, args);
      payFrom(index + 1, args, payer);
      payer.stats().add(costs.get(index).getKey(), -amount);
    }
  }
}
