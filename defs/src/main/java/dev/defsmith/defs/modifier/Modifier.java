package dev.defsmith.defs.modifier;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.schemas.DefRef;
import org.jspecify.annotations.Nullable;

/**
 * A modifier on a holder. Once it is removed it may be reused for another, so keep the def and ask
 * {@link Modifiers} again, rather than keep this.
 */
public class Modifier extends RuleAspect<ModifierDef> {
  private final Lifetime lifetime = new Lifetime(this);
  private @Nullable Requirement requirement;
  private @Nullable Holder source;
  private int stacks;

  public Modifier(ModifierDef def) {
    super(def);
  }

  public final int stacks() {
    return stacks;
  }

  /** Who applied it last, and may since have died or left; its bearer if nobody did. */
  @Override
  public final @Nullable Holder applier() {
    return source != null ? source : bearer();
  }

  /** The tick of its bearer's clock at which it ends, or {@link Clock#NEVER}. */
  public final long endsAt() {
    return lifetime.lastEndsAt();
  }

  /** The tick of its next {@code Interval}, or {@link Clock#NEVER}. */
  public final long intervalAt() {
    return lifetime.intervalAt;
  }

  /** The tick at which each stack ends, if each has a timer; the soonest is last. */
  public final long[] stackEnds() {
    return lifetime.stackEnds();
  }

  /** Takes it off its holder, with all that it holds, and runs its {@code Remove} handlers. */
  public final void remove() {
    end(false);
  }

  /** Takes off stacks, those that end first; with the last one it is removed. */
  public final void removeStacks(int count) {
    checkArgument(count > 0, "the count must be positive");
    Holder bearer = bearer();
    if (count >= stacks || bearer == null) {
      remove();
      return;
    }
    CallStack calls = bearer.world().calls();
    calls.push(this, bearer, applier());
    try {
      stacks -= count;
      lifetime.dropStacks(count);
      lifetime.schedule(bearer.clock());
      stacksChanged(bearer);
    } finally {
      calls.pop();
    }
  }

  @Override
  public boolean forwards(Class<?> callback) {
    return true;
  }

  @Override
  public boolean stacksWith(RuleAspect<?> other) {
    return getClass() == Modifier.class
        && isInnate()
        && props().interval == null
        && isAsMadeLike(other);
  }

  /** An override must call this. */
  @Override
  protected void activated(Holder bearer) {
    bearer.signal(props().ref());
  }

  /** An override must call this. */
  @Override
  protected void deactivated(Holder bearer) {
    bearer.signal(props().ref());
  }

  @Override
  protected final void bearerChanged(@Nullable Holder from, @Nullable Holder to) {
    lifetime.stop();
    if (requirement != null || props().requires != null) {
      watch(from, to);
    }
    if (to != null && stacks == 0) {
      stacks = 1;
      to.world().calls().defer(to, this::start);
    }
  }

  @Override
  protected final void shiftTime(long ticks) {
    super.shiftTime(ticks);
    lifetime.shift(ticks);
    if (requirement != null) {
      requirement.graceEndsAt = Lifetime.after(requirement.graceEndsAt, ticks);
    }
    lifetime.schedule(requireNonNull(bearer()).clock());
  }

  @Override
  protected final void spent() {
    remove();
  }

  @Override
  protected void repointed(ModifierDef old) {
    super.repointed(old);
    setSuspended(!isActive() && bearer() != null && props().requires != null);
    watch(bearer(), bearer());
  }

  /**
   * Applies it to the owner of the arguments, which are on top of the stack.
   *
   * @param caller what the application's own expressions run on
   */
  final Outcome apply(EffectArgs args, Application how, EffectArgs caller) {
    ModifierDef def = props();
    Holder target = args.owner();
    boolean fresh = stacks == 0;
    double factor = def.guarded ? admit(args, how, caller, fresh) : 1;
    Formula count = how.stacks();
    int wanted = count == null ? 1 : (int) Numbers.floor(count.number(caller));
    if (factor <= 0 || wanted <= 0) {
      return Outcome.NOTHING;
    }
    int added = Math.min(wanted, def.stackCap - stacks);
    if (fresh
        || def.duration != null
        || def.interval != null
        || how.duration() != null
        || def.stacking == Stacking.PER_STACK) {
      time(args, how, caller, factor, added, wanted);
    } else {
      stacks += added;
    }
    if (source != args.source() || power() != args.power()) {
      source = args.source();
      setPower(args.power());
      restate();
    }
    if (added > 0 && !fresh) {
      stacksChanged(target);
    }
    target.world().cue(Cue.APPLY, source, target, stacks, def.id());
    fire(def.onApply, args);
    if (!fresh && def.refresh != Refresh.NONE) {
      fire(def.onRefresh, args);
    }
    if (added > 0) {
      fire(def.onStack, args);
    }
    if (fresh && lifetime.lastEndsAt() <= target.clock().now() && bearer() == target) {
      end(true);
    }
    return Outcome.APPLIED;
  }

  final boolean isOf(DefRef<?> def) {
    return props() == def.get();
  }

  /** The modifier that an aspect is, or is nested in; or null. */
  static @Nullable Modifier around(RuleAspect<?> aspect) {
    return aspect instanceof Modifier modifier ? modifier : aspect.ancestor(Modifier.class);
  }

  final void suspend(boolean suspended) {
    setSuspended(suspended);
  }

  final void tick() {
    Holder bearer = requireNonNull(bearer());
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(this, bearer, applier());
    try {
      fire(props().onInterval, args);
    } finally {
      calls.pop();
    }
  }

  /** Its layers are gone before its last handlers run, and it can be applied again from them. */
  final void end(boolean expired) {
    Holder bearer = bearer();
    if (bearer == null) {
      detach();
      return;
    }
    ModifierDef def = props();
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(this, bearer, applier());
    try {
      detach();
      bearer.world().cue(Cue.REMOVE, source, bearer, stacks, def.id());
      for (int i = 0; expired && i < def.onExpire.length; i++) {
        run(def.onExpire[i], args);
      }
      for (Handler handler : def.onRemove) {
        run(handler, args);
      }
      bearer.world().system(Modifiers.class).recycle(this);
    } finally {
      calls.pop();
    }
  }

  /** Makes it as new, for another application. */
  final void renew() {
    forget();
    lifetime.clear();
    stacks = 0;
    if (requirement != null) {
      requirement.graceEndsAt = Clock.NEVER;
    }
  }

  /** Returns what status resistance leaves of its duration, or 0 if it is refused. */
  private double admit(EffectArgs args, Application how, EffectArgs caller, boolean fresh) {
    ModifierDef def = props();
    Holder target = args.owner();
    double factor = target.immunityTo(def.tags()) == null ? 1 : 0;
    for (int i = 0; i < def.tags().size(); i++) {
      factor *= def.tags().get(i).get().durationFactor(target);
    }
    if (factor <= 0
        || (def.stacking == Stacking.COPIES
            && Modifiers.stacks(target, def.ref()) >= def.maxStacks().orElse(Integer.MAX_VALUE))) {
      return 0;
    }
    if (fresh) {
      bindArguments(how.arguments(), caller, args, true);
    }
    boolean unmet = def.requires != null && !def.requires.test(args);
    Holder payer = args.source();
    if ((unmet && def.whenUnmet != WhenUnmet.SUSPEND)
        || (def.gate != null
            && !def.gate.pass(
                args,
                payer,
                def.gate.hasState() ? payer.gateState(def.gateKey()) : GateState.NONE))) {
      return 0;
    }
    if (fresh) {
      setSuspended(unmet);
    } else if (!how.arguments().isEmpty()) {
      bindArguments(how.arguments(), caller, args, false);
      restate();
    }
    return factor;
  }

  /** Adds stacks, attaches it if it is new, and sets its deadlines. A fault leaves it as it was. */
  private void time(
      EffectArgs args, Application how, EffectArgs caller, double factor, int added, int wanted) {
    ModifierDef def = props();
    boolean fresh = stacks == 0;
    long duration;
    long most;
    stacks += added;
    try {
      duration =
          how.duration() != null
              ? ticks(how.duration(), caller, factor)
              : ticks(isInnate() ? null : def.duration, args, factor);
      most = ticks(def.maxDuration, args, 1);
      lifetime.interval = Math.max(1, ticks(def.interval, args, def.scaleInterval ? factor : 1));
    } finally {
      stacks -= added;
    }
    stacks += added;
    if (parent() == null) {
      args.owner().attach(this);
    }
    Clock clock = args.owner().clock();
    long end = Lifetime.after(clock.now(), Math.min(duration, most));
    if (def.stacking == Stacking.PER_STACK) {
      for (int i = Math.min(wanted, def.stackCap); i > 0; i--) {
        lifetime.addStack(end, def.stackCap);
      }
    } else if (fresh || def.refresh == Refresh.RESET) {
      lifetime.endsAt = end;
    } else if (def.refresh == Refresh.LONGEST) {
      lifetime.endsAt = Math.max(lifetime.endsAt, end);
    } else if (def.refresh == Refresh.EXTEND) {
      lifetime.endsAt =
          Math.min(Lifetime.after(lifetime.endsAt, duration), Lifetime.after(clock.now(), most));
    }
    if (fresh || def.resetInterval) {
      lifetime.intervalAt = Lifetime.after(clock.now(), lifetime.interval);
    }
    lifetime.schedule(clock);
  }

  private static long ticks(@Nullable Formula time, EffectArgs args, double factor) {
    return time == null ? Clock.NEVER : Clock.ticks(time.number(args) * factor);
  }

  /** Starts one that was attached as an aspect, such as a trait. Nothing can refuse that. */
  private void start(Holder holder) {
    if (bearer() != holder) {
      return;
    }
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(this, holder, applier());
    try {
      stacks = 0;
      time(args, Application.PLAIN, args, 1, 1, 1);
      fire(props().onApply, args);
      fire(props().onStack, args);
    } catch (ExpressionFault fault) {
      stacks = 1;
      holder.world().report(fault.diagnostic());
    } finally {
      calls.pop();
    }
  }

  private void watch(@Nullable Holder from, @Nullable Holder to) {
    if (from != null && requirement != null) {
      from.unwatch(requirement);
    }
    Condition requires = props().requires;
    if (to != null && requires != null && props().whenUnmet != WhenUnmet.KEEP) {
      requirement = requirement == null ? new Requirement(this) : requirement;
      to.watch(requirement, requires.reads());
      to.world().calls().defer(to, requirement);
    }
  }

  private void stacksChanged(Holder bearer) {
    restate();
    bearer.signal(props().ref());
    if (requirement != null) {
      bearer.world().calls().defer(bearer, requirement);
    }
  }

  private void fire(Handler[] handlers, EffectArgs args) {
    for (int i = 0; i < handlers.length && isActive(); i++) {
      run(handlers[i], args);
    }
  }
}
