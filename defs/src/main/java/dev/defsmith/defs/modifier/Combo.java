package dev.defsmith.defs.modifier;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Watcher;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefRef;
import java.util.LinkedHashSet;
import java.util.Set;

/** Applies one modifier to whoever comes to pass its {@code AutoApply}. */
record Combo(ModifierDef def, Gate gate, boolean polled) implements Watcher {
  /** Has the world call it when something that it reads has changed, and only then. */
  static Combo install(ModifierDef def, Gate gate, World world) {
    Condition condition = gate.condition().orElseThrow();
    boolean polled = condition.polls() || def.checkEvery.isPresent();
    Set<DefRef<?>> reads = new LinkedHashSet<>(condition.reads());
    if (def.requires != null && def.whenUnmet != WhenUnmet.SUSPEND) {
      polled |= def.requires.polls();
      reads.addAll(def.requires.reads());
    }
    Combo combo = new Combo(def, gate, polled);
    reads.addAll(gate.cost().keySet());
    reads.add(world.ref(CoreDefOf.DIED));
    if (def.duration == null || def.duration.constantOr(1) > 0) {
      reads.add(def.ref());
    }
    reads.forEach(ref -> world.watch(ref, combo));
    return combo;
  }

  @Override
  public void recheck(Holder holder) {
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(holder, holder, holder);
    long next = polled ? def.nextCheck(holder.clock()) : Clock.NEVER;
    try {
      if (!holder.isDead() && def.findOn(holder) == null) {
        next = Math.min(next, trigger(holder, args));
      }
    } catch (ExpressionFault fault) {
      holder.world().report(fault.diagnostic());
    } finally {
      calls.pop();
    }
    if (next != Clock.NEVER) {
      holder.wake(this, next);
    }
  }

  /** Returns when to try again, if a cooldown or an immunity may be all that holds it back. */
  private long trigger(Holder holder, EffectArgs args) {
    Gate.Shut shut = gate.check(args, holder, holder.findGateState(def.gateKey()));
    if (shut == null && Application.isProofAgainst(holder, def)) {
      return def.nextCheck(holder.clock());
    } else if (shut == null) {
      Application.COMBO.apply(def, holder, null, null);
    }
    long readyAt =
        shut == null || shut == Gate.Shut.COOLDOWN
            ? gate.readyAt(args, holder.findGateState(def.gateKey()))
            : 0;
    return readyAt > holder.clock().now() ? readyAt : Clock.NEVER;
  }

  @Override
  public String toString() {
    return def.id() + " on AutoApply";
  }
}
