package dev.defsmith.defs.ability;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.DefRef;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a use that changes the world: its events, its payment and its effect. */
final class Deed {
  private final Use use;
  private final AbilityDef def;
  private final Holder user;
  private Holder target;
  private boolean stopped;
  private Outcome outcome = Outcome.CANCELLED;

  private Deed(Use use) {
    this.use = use;
    this.def = use.def;
    this.user = use.user;
    this.target = user;
  }

  /** Takes the steps that are left, without asking, and goes ahead. The gate has been checked. */
  static Result perform(Use use) {
    Refusal refusal = null;
    while (refusal == null && !use.picks.isComplete()) {
      refusal = use.take(null);
    }
    Deed deed = new Deed(use);
    refusal = refusal != null ? refusal : use.checkEffect();
    refusal = refusal != null ? refusal : use.guarded(deed::run);
    return refusal != null ? Result.refused(refusal) : new Result(deed.outcome, Optional.empty());
  }

  private @Nullable Refusal run(EffectArgs args) {
    use.picks.fix();
    target = args.target();
    boolean wasDead = target.isDead();
    Gate.Bill bill = def.gate().bill(args.setTarget(null));
    if (!def.gate().roll(args)) {
      return new Refusal(Reason.CHANCE, def.name() + " failed");
    }
    Holder item = args.item();
    user.world().cue(Cue.USE, user, target != user || item == null ? target : item, 0, def.id());
    if (raise(def.event(), user, item)) {
      return new Refusal(Reason.CANCELLED, def.name() + " was cancelled");
    }
    DefRef<StatDef> drained = bill.unpayable(user);
    if (drained != null) {
      return Refusal.tooDear(def, user, drained);
    }
    pay(bill);
    def.targetEvent().ifPresent(event -> tellTarget(event, wasDead));
    if (!stopped && user.isLive() && !user.isDead()) {
      outcome = def.effect().map(args.setTarget(target)::run).orElse(Outcome.NOTHING);
    }
    breakSpentItem();
    return null;
  }

  private void pay(Gate.Bill bill) {
    if (def.gate().hasState()) {
      use.keeper.shedOthers();
      bill.pay(user, use.keeper.gateState(def.gateKey()));
    } else {
      bill.pay(user, GateState.NONE);
    }
  }

  /** Whoever a handler puts in the target's place is told too, but nobody twice. */
  private void tellTarget(DefRef<EventDef> event, boolean wasDead) {
    if (!def.targets().isEmpty() && use.picks.first(true, use.picks.size()) == null) {
      return;
    }
    Set<Holder> told = new HashSet<>();
    while (!stopped && target.isLive() && (wasDead || !target.isDead()) && told.add(target)) {
      raise(event, target, null);
    }
  }

  /** Follows what the handlers decide, and returns whether they cancelled. */
  private boolean raise(DefRef<EventDef> ref, Holder on, @Nullable Holder item) {
    try (Event event = user.world().event(ref)) {
      event.setSource(user).setTarget(target).setItem(item);
      stopped = !event.setCause(use.ability).setTags(def.tags()).raise(on);
      Holder next = requireNonNull(event.target());
      use.picks.redirect(target, next);
      target = next;
      return event.isCancelled();
    }
  }

  private void breakSpentItem() {
    Holder item = use.keeper;
    if (def.breaksItem() && item != user && item.isLive() && def.gate().isSpent(use.gateState())) {
      user.world().cue(Cue.DESTROY, user, item, 1, "");
      item.destroy();
    }
  }
}
