package dev.defsmith.defs.ability;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Selection;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One use of an ability while it is being aimed: its picks, and the checks that can refuse it. */
final class Use {
  interface Check {
    @Nullable Refusal run(EffectArgs args);
  }

  final Ability ability;
  final AbilityDef def;
  final Holder user;

  /** The user, or the item that grants the ability. It keeps the gate's state. */
  final Holder keeper;

  final Picks picks;

  Use(Ability ability, Holder user) {
    this(ability, ability.props(), user, requireNonNull(ability.holder()));
  }

  private Use(Ability ability, AbilityDef def, Holder user, Holder keeper) {
    this.ability = ability;
    this.def = def;
    this.user = user;
    this.keeper = keeper;
    this.picks = new Picks(def.targets().size(), this::cover);
  }

  /** The same use, with no step taken. */
  Use anew() {
    return new Use(ability, def, user, keeper);
  }

  /** The selector of the step to take next. */
  Selector step() {
    return def.targets().get(picks.size());
  }

  /** Runs on arguments that hold the picks so far, and turns a fault into a refusal. */
  @Nullable Refusal guarded(Check check) {
    EffectArgs args = push(picks.size());
    try {
      return check.run(args);
    } catch (ExpressionFault fault) {
      user.world().report(fault.diagnostic());
      return new Refusal(Reason.FAULT, fault.diagnostic().message());
    } finally {
      user.world().calls().pop();
    }
  }

  /** Fills an empty selection on those arguments. After a fault it is empty again. */
  @Nullable Refusal fill(Selection out, BiConsumer<EffectArgs, Selection> filler) {
    Refusal fault =
        guarded(
            args -> {
              filler.accept(args, out);
              return null;
            });
    if (fault != null) {
      out.truncate(0);
    }
    return fault;
  }

  /** Checks all that does not depend on the picks. */
  @Nullable Refusal checkGate() {
    if (user.isDead() || ability.user() != user || ability.props() != def) {
      return new Refusal(
          Reason.UNAVAILABLE, user + (user.isDead() ? " is dead" : " no longer has " + def.name()));
    }
    RuleAspect<?> block = user.blockOn(def.tags());
    if (block != null) {
      return new Refusal(Reason.BLOCKED, block + " keeps " + user + " from using " + def.name());
    }
    return guarded(args -> Refusal.atGate(def, args.setTarget(null), gateState()));
  }

  GateState gateState() {
    return keeper.findGateState(def.gateKey());
  }

  @Nullable Refusal checkEffect() {
    return guarded(
        args -> {
          String veto = def.effect().map(effect -> effect.veto(args)).orElse(null);
          return veto == null ? null : new Refusal(Reason.VETOED, veto);
        });
  }

  /** Takes the next step; the pick is null if the player was not asked. */
  @Nullable Refusal take(@Nullable Pick pick) {
    Selector step = step();
    return guarded(
        args -> pick == null || !step.asks() ? takeAll(step, args) : takeOne(step, pick, args));
  }

  /** Takes steps until one has something to ask, or none is left. */
  @Nullable Refusal takeSilentSteps() {
    Refusal refusal = null;
    while (refusal == null && !picks.isComplete() && isSilent(step())) {
      refusal = take(null);
    }
    return refusal;
  }

  /** Takes the next step that asks, after any that do not. */
  @Nullable Refusal answer(Pick pick) {
    Refusal refusal = takeSilentSteps();
    if (refusal != null) {
      return refusal;
    }
    return picks.isComplete()
        ? new Refusal(Reason.BAD_TARGET, def.name() + " takes no more targets")
        : take(pick);
  }

  Refusal noTarget() {
    return new Refusal(Reason.NO_TARGET, def.name() + " has nothing to aim at");
  }

  private boolean isSilent(Selector step) {
    if (!step.asks() || !step.isOptional()) {
      return !step.asks();
    }
    Selection candidates = new Selection();
    fill(candidates, step::select);
    return candidates.size() == 0;
  }

  private @Nullable Refusal takeAll(Selector step, EffectArgs args) {
    Selection group = new Selection();
    step.coverAll(args, group);
    if (group.size() == 0 && !step.isOptional()) {
      return noTarget();
    } else if (group.size() > 0 && step.asks()) {
      return new Refusal(Reason.BAD_TARGET, def.name() + " needs a target");
    }
    picks.addGroup(group);
    return null;
  }

  private @Nullable Refusal takeOne(Selector step, Pick pick, EffectArgs args) {
    Pick aim = step.accept(args, pick);
    if (aim == null) {
      Object what = pick.holder() == null ? "that square" : pick.holder();
      return new Refusal(Reason.BAD_TARGET, def.name() + " cannot be aimed at " + what);
    }
    picks.addAim(aim);
    return null;
  }

  private Selection cover(int step, @Nullable Pick aim) {
    Selector selector = def.targets().get(step);
    Selection covered = new Selection();
    EffectArgs args = push(step);
    try {
      if (aim != null) {
        covered.setAim(aim);
        selector.cover(args, aim.holder(), aim.cell(), covered);
      } else if (!selector.asks()) {
        selector.coverAll(args, covered);
      }
      return covered;
    } finally {
      user.world().calls().pop();
    }
  }

  /** The arguments as they are before a step. They need their pop. */
  private EffectArgs push(int step) {
    return user.world()
        .calls()
        .push(ability, user, user)
        .setPicks(picks)
        .setTarget(picks.first(true, step))
        .setItem(keeper != user ? keeper : picks.first(false, step));
  }
}
