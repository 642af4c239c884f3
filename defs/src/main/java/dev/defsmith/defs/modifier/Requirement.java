package dev.defsmith.defs.modifier;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Watcher;
import org.jspecify.annotations.Nullable;

/** Watches the {@code Requires} of one modifier, and acts when it lapses or holds again. */
final class Requirement implements Watcher {
  private final Modifier modifier;

  /** When the grace time is over; never, while the condition holds. */
  long graceEndsAt = Clock.NEVER;

  Requirement(Modifier modifier) {
    this.modifier = modifier;
  }

  /** Has the requirement of a modifier, if it has one, watch its new bearer and not the old. */
  static void move(Modifier modifier, @Nullable Holder from, @Nullable Holder to) {
    if (from != null && modifier.requirement != null) {
      from.unwatch(modifier.requirement);
    }
    ModifierDef def = modifier.props();
    if (to != null && def.requires != null && modifier.isConditional()) {
      if (modifier.requirement == null) {
        modifier.requirement = new Requirement(modifier);
      }
      to.watch(modifier.requirement, def.requires.reads());
      to.world().calls().defer(to, modifier.requirement);
    }
  }

  @Override
  public void recheck(Holder holder) {
    ModifierDef def = modifier.props();
    Condition requires = def.requires;
    if (modifier.bearer() != holder || requires == null || !modifier.isConditional()) {
      return;
    }
    long now = holder.clock().now();
    boolean met = holds(requires, holder);
    graceEndsAt = met ? Clock.NEVER : Math.min(graceEndsAt, now + Clock.ticks(def.grace));
    boolean lapsed =
        graceEndsAt <= now || (modifier.waiting && !met && def.whenUnmet == WhenUnmet.KEEP);
    if (lapsed && def.whenUnmet == WhenUnmet.REMOVE && !modifier.isInnate()) {
      modifier.remove();
      return;
    }
    modifier.suspend(lapsed);
    if (modifier.bearer() != holder) {
      return;
    }
    boolean polled = requires.polls() || requires.drifts() || def.checkEvery.isPresent();
    long next =
        Math.min(
            polled ? def.nextCheck(holder.clock()) : Clock.NEVER,
            lapsed ? Clock.NEVER : graceEndsAt);
    if (next != Clock.NEVER) {
      holder.wake(this, next);
    }
  }

  /** A condition with a fault changes nothing. */
  private boolean holds(Condition requires, Holder holder) {
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(modifier, holder, modifier.applier());
    try {
      return requires.test(args);
    } catch (ExpressionFault fault) {
      holder.world().report(fault.diagnostic());
      return modifier.isActive();
    } finally {
      calls.pop();
    }
  }

  @Override
  public String toString() {
    return modifier + " on Requires";
  }
}
