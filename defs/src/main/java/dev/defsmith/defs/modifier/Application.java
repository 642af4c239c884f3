package dev.defsmith.defs.modifier;

import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.World;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a modifier is applied, where that differs from what its def says. This is the general way,
 * through everything that can refuse it or has to be computed.
 *
 * @param duration in time units, before resistance; null for the def's own
 * @param stacks how many it adds; null for one
 * @param arguments values for its parameters
 */
record Application(
    @Nullable Formula duration, @Nullable Formula stacks, Map<String, Value> arguments) {
  static final Application PLAIN = new Application(null, null, Map.of());

  /**
   * @param caller what this application's own expressions run on, if it has any
   */
  Outcome apply(Modifier modifier, Holder target, Holder source, @Nullable EffectArgs caller) {
    World world = target.world();
    double power = Modifiers.power(caller);
    EffectArgs args = world.calls().push(modifier, target, source).setPower(power);
    EffectArgs outer = caller == null ? args : caller;
    try {
      int wanted = stacks == null ? 1 : (int) Numbers.floor(stacks.number(outer));
      double factor = resistance(modifier.props(), target);
      if (wanted <= 0 || factor <= 0 || !admits(modifier, args, outer)) {
        return Outcome.NOTHING;
      }
      Timing timing = modifier.timing(wanted, duration, outer, args, factor);
      boolean instant = timing.duration == 0;
      if (modifier.stacks() == 0) {
        modifier.applyFirst(target, source, power, wanted, timing);
      } else {
        modifier.applyAgain(target, source, power, wanted, timing);
        if (instant && modifier.bearer() == target && modifier.endsAt() <= target.clock().now()) {
          modifier.end(true);
        }
      }
      return Outcome.APPLIED;
    } catch (ExpressionFault fault) {
      world.report(fault.diagnostic());
      return Outcome.NOTHING;
    } finally {
      if (modifier.stacks() == 0) {
        modifier.release(world);
      }
      world.calls().pop();
    }
  }

  /** What the target's status resistances leave of the duration. */
  static double resistance(ModifierDef def, Holder target) {
    double factor = 1;
    for (int i = 0; i < def.tags().size(); i++) {
      factor *= def.tags().get(i).get().durationFactor(target);
    }
    return factor;
  }

  private boolean admits(Modifier modifier, EffectArgs args, EffectArgs caller) {
    ModifierDef def = modifier.props();
    boolean fresh = modifier.stacks() == 0;
    if (def.stacking == Stacking.COPIES
        && def.maxStacks().isPresent()
        && Modifiers.stacks(args.owner(), def.ref()) >= def.maxStacks().getAsInt()) {
      return false;
    }
    if (fresh) {
      modifier.bind(arguments, caller, args);
    }
    boolean unmet = def.requires != null && !def.requires.test(args);
    if (unmet && def.whenUnmet != WhenUnmet.SUSPEND) {
      return false;
    }
    Holder payer = args.source();
    if (def.gate != null
        && !def.gate.pass(
            args, payer, def.gate.hasState() ? payer.gateState(def.gateKey()) : GateState.NONE)) {
      return false;
    }
    if (fresh) {
      modifier.suspend(unmet);
    } else if (!arguments.isEmpty()) {
      modifier.bind(arguments, caller, args);
    }
    return true;
  }
}
