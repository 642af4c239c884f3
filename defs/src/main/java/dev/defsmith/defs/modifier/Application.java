package dev.defsmith.defs.modifier;

import static java.util.Objects.requireNonNullElse;

import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a modifier is applied, where that differs from what its def says.
 *
 * @param duration in time units, before resistance; null for the def's own
 * @param stacks how many it adds; null for one
 * @param arguments values for its parameters
 * @param automatic whether its gate is that of {@code AutoApply}
 */
record Application(
    @Nullable Formula duration,
    @Nullable Formula stacks,
    Map<String, Value> arguments,
    boolean automatic) {
  static final Application COMBO = new Application(null, null, Map.of(), true);
  private static final Application PLAIN = new Application(null, null, Map.of(), false);

  /** Applies a modifier as its def says, and with no arguments on the stack if it needs none. */
  static Outcome applyPlain(
      ModifierDef def, Holder target, @Nullable Holder source, @Nullable EffectArgs caller) {
    Timing fixed = def.fixedTiming;
    if (fixed == null || refuses(target, def)) {
      return PLAIN.apply(def, target, source, caller);
    }
    Modifier resident = resident(def, target, source);
    if (resident != null) {
      resident.applyAgain(def, target, source, power(caller), 1, fixed);
    } else if (def.bare && !target.mayExclude(Modifier.class)) {
      Spares.take(def, target).applyFirst(def, target, source, power(caller), 1, fixed);
    } else {
      return PLAIN.apply(def, target, source, caller);
    }
    target.world().calls().settle();
    return Outcome.APPLIED;
  }

  /** Whether an immunity or a full resistance keeps a modifier off a holder. */
  static boolean isProofAgainst(Holder target, ModifierDef def) {
    return refuses(target, def) || def.resistanceOf(target) <= 0;
  }

  /**
   * The general way, through everything that can refuse a modifier or has to be computed.
   *
   * @param caller what this application's own expressions run on, if it has any
   */
  Outcome apply(
      ModifierDef def, Holder target, @Nullable Holder source, @Nullable EffectArgs caller) {
    if (refuses(target, def)) {
      return Outcome.NOTHING;
    }
    Modifier resident = resident(def, target, source);
    Modifier modifier = resident != null ? resident : Spares.take(def, target);
    World world = target.world();
    EffectArgs args = world.calls().push(modifier, target, source).setPower(power(caller));
    try {
      return Outcome.of(
          (resident != null || target.accepts(modifier))
              && apply(modifier, source, args, caller == null ? args : caller));
    } catch (ExpressionFault fault) {
      world.report(fault.diagnostic());
      return Outcome.NOTHING;
    } finally {
      if (modifier.stacks() == 0) {
        Spares.put(modifier, target);
      }
      world.calls().pop();
    }
  }

  private boolean apply(
      Modifier modifier, @Nullable Holder source, EffectArgs args, EffectArgs caller) {
    ModifierDef def = modifier.props();
    Holder target = args.owner();
    int wanted = stacks == null ? 1 : (int) Numbers.floor(stacks.number(caller));
    double factor = def.resistanceOf(target);
    if (wanted <= 0 || factor <= 0 || !admits(modifier, args, caller)) {
      return false;
    }
    Timing timing = Timing.of(modifier, wanted, duration, caller, args, factor);
    boolean instant = timing.duration == 0;
    boolean fresh = modifier.stacks() == 0;
    if (fresh) {
      modifier.applyFirst(def, target, source, args.power(), wanted, timing);
    } else {
      modifier.applyAgain(def, target, source, args.power(), wanted, timing);
    }
    if (instant
        && modifier.bearer() == target
        && (fresh || modifier.endsAt() <= target.clock().now())) {
      modifier.end(def, true);
    }
    return true;
  }

  private boolean admits(Modifier modifier, EffectArgs args, EffectArgs caller) {
    ModifierDef def = modifier.props();
    boolean fresh = modifier.stacks() == 0;
    if (def.stacking == Stacking.COPIES && isAtCap(def, args.owner(), args.source())) {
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
    Gate gate = automatic ? def.autoApply : def.gate;
    if (gate != null
        && !gate.pass(
            args, payer, gate.hasState() ? payer.gateState(def.gateKey()) : GateState.NONE)) {
      return false;
    }
    if (fresh) {
      modifier.waiting = unmet;
      modifier.suspend(unmet);
    } else if (!arguments.isEmpty()) {
      modifier.bind(arguments, caller, args);
    }
    return true;
  }

  private static double power(@Nullable EffectArgs caller) {
    return caller == null ? EffectArgs.NORMAL_POWER : caller.power();
  }

  private static boolean refuses(Holder target, ModifierDef def) {
    return !target.isLive() || (def.hasTags && target.immunityTo(def.tags()) != null);
  }

  /** The instance that an application adds to, or null. */
  private static @Nullable Modifier resident(
      ModifierDef def, Holder target, @Nullable Holder source) {
    if (def.single) {
      return def.findOn(target);
    }
    for (int i = target.aspectCount() - 1; i >= 0 && def.stacking != Stacking.COPIES; i--) {
      if (target.aspect(i) instanceof Modifier found
          && counts(found, def, source == null ? target : source)) {
        return found;
      }
    }
    return null;
  }

  /** Removes the instances for which edited defs have no room, those that end first. */
  static void trim(Holder target) {
    List<Modifier> all = new ArrayList<>(target.direct(Modifier.class));
    all.sort(Comparator.comparingLong(Modifier::endsAt));
    for (Modifier modifier : all) {
      ModifierDef def = modifier.props();
      Holder source = requireNonNullElse(modifier.applier(), target);
      int room = def.stacking == Stacking.COPIES ? def.maxStacks().orElse(all.size()) : 1;
      // Sources whose mod is missing all read as the bearer, until it returns.
      boolean exempt = modifier.isInnate() || (def.perSource && source == target);
      if (!exempt && modifier.parent() == target && instances(def, target, source) > room) {
        modifier.remove();
      }
    }
  }

  private static boolean isAtCap(ModifierDef def, Holder target, Holder source) {
    return def.maxStacks().isPresent()
        && instances(def, target, source) >= def.maxStacks().getAsInt();
  }

  private static int instances(ModifierDef def, Holder target, Holder source) {
    int count = 0;
    for (int i = 0; i < target.aspectCount(); i++) {
      count += target.aspect(i) instanceof Modifier found && counts(found, def, source) ? 1 : 0;
    }
    return count;
  }

  /** Whether a modifier is an earlier application of what a source applies now. */
  private static boolean counts(Modifier found, ModifierDef def, Holder source) {
    return found.props() == def
        && !found.isInnate()
        && (!def.perSource || found.applier() == source);
  }
}
