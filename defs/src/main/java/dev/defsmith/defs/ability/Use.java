package dev.defsmith.defs.ability;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One use of an ability: the checks that can refuse it, and the deed itself. */
final class Use {
  interface Check {
    @Nullable Refusal run(EffectArgs args);
  }

  /** What each step that has been taken covers. */
  final List<Selection> picks = new ArrayList<>();

  private final Ability ability;
  private final AbilityDef def;
  private final Holder user;

  /** The user, or the item that grants the ability. It keeps the gate's state. */
  private final Holder keeper;

  private Outcome outcome = Outcome.NOTHING;

  Use(Ability ability, Holder user) {
    this.ability = ability;
    this.def = ability.props();
    this.user = user;
    this.keeper = requireNonNull(ability.holder());
  }

  AbilityDef def() {
    return def;
  }

  /** Runs on arguments that hold the picks so far, and turns a fault into a refusal. */
  @Nullable Refusal guarded(Check check) {
    CallStack calls = user.world().calls();
    EffectArgs args =
        calls
            .push(ability, user, user)
            .setPicks(picks)
            .setTarget(picked(true))
            .setItem(keeper != user ? keeper : picked(false));
    try {
      return check.run(args);
    } catch (ExpressionFault fault) {
      user.world().report(fault.diagnostic());
      return new Refusal(Reason.FAULT, fault.diagnostic().message());
    } finally {
      calls.pop();
    }
  }

  @Nullable Refusal checkGate(EffectArgs args) {
    if (user.isDead() || ability.user() != user || ability.props() != def) {
      return new Refusal(
          Reason.UNAVAILABLE, user + (user.isDead() ? " is dead" : " no longer has " + def.name()));
    }
    RuleAspect<?> block = user.blockOn(def.tags());
    if (block != null) {
      return new Refusal(Reason.BLOCKED, block + " keeps " + user + " from using " + def.name());
    }
    Gate gate = def.gate();
    GateState state = keeper.findGateState(def.gateKey());
    Gate.Shut shut = gate.check(args.setTarget(null), user, state);
    if (shut == null) {
      return null;
    }
    return switch (shut) {
      case CONDITION ->
          new Refusal(Reason.CONDITION, def.name() + " needs " + gate.condition().orElseThrow());
      case SPENT -> new Refusal(Reason.SPENT, def.name() + " has no uses left");
      case COOLDOWN ->
          new Refusal(
              Reason.COOLDOWN,
              def.name()
                  + " is ready in "
                  + Numbers.format(Clock.units(gate.readyAt(args, state) - user.clock().now())));
      case COST ->
          new Refusal(
              Reason.COST,
              user
                  + " has too little "
                  + requireNonNull(gate.unpayable(args, user)).get().header().shortId()
                  + " for "
                  + def.name());
    };
  }

  @Nullable Refusal checkEffect(EffectArgs args) {
    String veto = def.effect().map(effect -> effect.veto(args)).orElse(null);
    return veto == null ? null : new Refusal(Reason.VETOED, veto);
  }

  /** Fills in what a step covers, given the pick; that is null if the player was not asked. */
  @Nullable Refusal resolve(
      Selector step, @Nullable Pick pick, EffectArgs args, Selection covered) {
    if (pick == null || !step.asks()) {
      step.coverAll(args, covered);
      if (covered.size() == 0) {
        return step.isOptional() ? null : noTarget();
      }
      return step.asks() ? new Refusal(Reason.BAD_TARGET, def.name() + " needs a target") : null;
    }
    Pick aim = step.accept(args, pick);
    if (aim == null) {
      return new Refusal(
          Reason.BAD_TARGET,
          def.name()
              + " cannot be aimed at "
              + (pick.holder() == null ? "that square" : pick.holder()));
    }
    covered.setAim(aim);
    step.cover(args, aim.holder(), aim.cell(), covered);
    return null;
  }

  Refusal noTarget() {
    return new Refusal(Reason.NO_TARGET, def.name() + " has nothing to aim at");
  }

  Result perform() {
    Refusal refusal = guarded(this::perform);
    return refusal != null ? Result.refused(refusal) : new Result(outcome, Optional.empty());
  }

  private @Nullable Refusal perform(EffectArgs args) {
    Holder target = args.target();
    if (!def.gate().roll(args.setTarget(null))) {
      return new Refusal(Reason.CHANCE, def.name() + " failed");
    }
    user.world()
        .cue(
            Cue.USE,
            user,
            target != user || args.item() == null ? target : args.item(),
            0,
            def.id());
    boolean proceeds;
    try (Event event = event(def.event(), target).setItem(args.item())) {
      proceeds = event.raise(user);
      if (event.isCancelled()) {
        return new Refusal(Reason.CANCELLED, def.name() + " was cancelled");
      }
      target = redirect(target, requireNonNull(event.target()));
    }
    if (def.gate().hasState()) {
      keeper.shedOthers();
    }
    def.gate()
        .pay(args, user, def.gate().hasState() ? keeper.gateState(def.gateKey()) : GateState.NONE);
    if (proceeds && def.targetEvent().isPresent()) {
      try (Event event = event(def.targetEvent().get(), target)) {
        proceeds = event.raise(target);
      }
    }
    outcome =
        proceeds && user.isLive() && !user.isDead()
            ? def.effect().map(args.setTarget(target)::run).orElse(Outcome.NOTHING)
            : Outcome.CANCELLED;
    return null;
  }

  private Event event(DefRef<EventDef> ref, Holder target) {
    return user.world()
        .event(ref)
        .setSource(user)
        .setTarget(target)
        .setCause(ability)
        .setTags(def.tags());
  }

  private Holder redirect(Holder from, Holder to) {
    if (from != to) {
      picks.replaceAll(
          pick ->
              pick.aim() != null && pick.aim().holder() == from ? Selection.of(Pick.of(to)) : pick);
    }
    return to;
  }

  /** The first unit, or the first other holder, that has been picked. */
  private @Nullable Holder picked(boolean unit) {
    for (Selection pick : picks) {
      Holder holder = pick.aim() == null ? null : pick.aim().holder();
      if (holder != null && holder.isUnit() == unit) {
        return holder;
      }
    }
    return null;
  }
}
