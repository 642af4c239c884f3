package dev.defsmith.defs.modifier;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefRef;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A modifier on a holder. Once it is removed it may be reused for another, so keep the def and ask
 * {@link Modifiers} again, rather than keep this.
 */
public class Modifier extends RuleAspect<ModifierDef> {
  final Lifetime lifetime = new Lifetime(this);
  @Nullable Requirement requirement;

  @Saved("Source")
  private @Nullable Holder source;

  int stacks;

  /** Of several stacks that came at once, those whose {@code Stack} event is still to come. */
  int uncounted;

  /** Whether it has been removed, and is free to be used again. */
  private boolean spare;

  /** Whether it lies among the {@link Spares}, where it may stay although it is in use again. */
  boolean piled;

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

  /** The time units until it ends; empty if no timer will end it. */
  public final OptionalDouble timeLeft() {
    Holder bearer = bearer();
    return bearer == null || endsAt() >= Clock.NEVER
        ? OptionalDouble.empty()
        : OptionalDouble.of(Clock.units(endsAt() - bearer.clock().now()));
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
    calls.begin();
    try {
      stacks -= count;
      lifetime.dropStacks(count);
      lifetime.schedule(bearer.clock());
      stacksChanged(bearer);
    } finally {
      calls.end();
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
    if (from != null) {
      lifetime.stop();
    }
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
    if (lifetime.mayBeStale) {
      requireNonNull(bearer()).world().calls().defer(requireNonNull(bearer()), this::adapt);
    }
  }

  /** An override must call this. */
  @Override
  protected void takeStateOf(RuleAspect<?> original) {
    super.takeStateOf(original);
    Modifier other = (Modifier) original;
    source = other.source == other.bearer() ? null : other.source;
    ModifierState.of(other).applyTo(this);
  }

  @Override
  protected final void spent() {
    remove();
  }

  /** An override must call this. */
  @Override
  protected void repointed(ModifierDef old) {
    super.repointed(old);
    if (!String.valueOf(old.interval).equals(String.valueOf(props().interval))) {
      lifetime.interval = Clock.NEVER;
    }
  }

  /** An override must call this. */
  @Override
  protected void reloaded() {
    ModifierDef def = props();
    if (def.requires == null || def.whenUnmet == WhenUnmet.KEEP) {
      setSuspended(false);
    }
    Holder bearer = bearer();
    watch(bearer, bearer);
    stacks = Math.min(stacks, def.stackCap);
    restate();
    lifetime.mayBeStale = stacks > 0;
    if (bearer != null) {
      adapt(bearer);
    }
  }

  /** Fits its deadlines to a def that may have changed. */
  private void adapt(Holder bearer) {
    if (bearer() != bearer || !lifetime.mayBeStale) {
      return;
    }
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(this, bearer, applier());
    try {
      lifetime.adapt(props(), bearer.clock(), args, Application.resistance(props(), bearer));
    } catch (ExpressionFault fault) {
      bearer.world().report(fault.diagnostic());
    } finally {
      calls.pop();
    }
  }

  /** Attaches it and runs its handlers. */
  final void applyFirst(Holder target, Holder from, double power, int wanted, Timing timing) {
    ModifierDef def = props();
    stacks = Math.min(wanted, def.stackCap);
    if (source != from) {
      source = from;
    }
    setPower(power);
    boolean instant = timing.duration == 0;
    lifetime.apply(def, timing, target.clock(), true, wanted);
    if (def.bare) {
      arrive(target);
    } else {
      target.attach(this);
    }
    cue(Cue.APPLY, target, from);
    if (wanted > 1) {
      fireForEach(stacks, def.onFirst, target, from);
    } else {
      int done = fireQuickly(def.onFirst, target, from);
      if (done < def.onFirst.length) {
        fire(def.onFirst, done, target, from);
      }
    }

    if (instant && bearer() == target) {
      end(true);
    }
  }

  /** Adds stacks, renews its deadlines and runs its handlers. */
  final void applyAgain(Holder target, Holder from, double power, int wanted, Timing timing) {
    ModifierDef def = props();
    if (source != from || power() != power) {
      source = from;
      setPower(power);
      restate();
    }
    if (!timing.timeless || lifetime.isScheduled()) {
      lifetime.apply(def, timing, target.clock(), false, wanted);
    }
    int gained = Math.min(wanted, def.stackCap - stacks);
    if (gained > 0) {
      stacks += gained;
      stacksChanged(target);
    }
    cue(Cue.APPLY, target, from);
    Handler[] handlers = gained > 0 ? def.onGrowth : def.onRepeat;
    if (gained > 1) {
      fireForEach(gained, handlers, target, from);
      return;
    }
    int done = fireQuickly(handlers, target, from);
    if (done < handlers.length) {
      fire(handlers, done, target, from);
    }
  }

  /** Its times for an application, whose formulas count the stacks that it is about to add. */
  final Timing timing(
      int wanted, @Nullable Formula override, EffectArgs caller, EffectArgs args, double factor) {
    ModifierDef def = props();
    int before = stacks;
    stacks += Math.min(wanted, def.stackCap - stacks);
    try {
      long duration =
          override != null
              ? Timing.ticks(override, caller, factor)
              : Timing.ticks(isInnate() ? null : def.duration, args, factor);
      return args.world().system(Modifiers.class).timing.set(def, duration, args, factor);
    } finally {
      stacks = before;
    }
  }

  /** Sets all its parameters if it is new, and else those that are given. */
  final void bind(Map<String, Value> arguments, EffectArgs caller, EffectArgs args) {
    bindArguments(arguments, caller, args, stacks == 0);
    restate();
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
    if (bearer.isDead() && !props().intervalWhileDead) {
      return;
    }
    Holder from = source == null ? bearer : source;
    Handler[] handlers = props().onInterval;
    int done = fireQuickly(handlers, bearer, from);
    if (done < handlers.length) {
      fire(handlers, done, bearer, from);
    }
    bearer.world().calls().settle();
  }

  /** Its layers are gone before its last handlers run, and it can be applied again from them. */
  final void end(boolean expired) {
    Holder bearer = bearer();
    if (bearer == null) {
      detach();
      return;
    }
    World world = bearer.world();
    Handler[] last = expired ? props().onExpiry : props().onRemoval;

    if (props().bare
        && aspectCount() == 0
        && last.length == 0
        && !world.hasCueListener()
        && parent() == bearer
        && !isInnate()) {
      lifetime.stop();
      depart(bearer);
    } else {
      endAloud(bearer, last);
      return;
    }
    release(world);
    world.calls().settle();
  }

  /** A subclass or a nested aspect may have state that only a new one is sure to be free of. */
  final void release(World world) {
    spare = getClass() == Modifier.class && aspectCount() == 0 && parent() == null;
    if (spare && !piled) {
      world.system(Modifiers.class).spares.put(this);
    }
  }

  private void endAloud(Holder bearer, Handler[] handlers) {
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(this, bearer, applier());
    try {
      detach();
      cue(Cue.REMOVE, bearer, args.source());
      for (Handler handler : handlers) {
        run(handler, args);
      }
      release(bearer.world());
    } finally {
      calls.pop();
    }
  }

  final boolean isSpareOf(ModifierDef def, CallStack calls) {
    return spare && props() == def && parent() == null && !calls.isRunning(this);
  }

  /** Makes it as new, for another application. */
  final Modifier renew() {
    spare = false;
    forget();
    lifetime.clear();
    stacks = 0;
    if (requirement != null) {
      requirement.graceEndsAt = Clock.NEVER;
    }
    return this;
  }

  /** Starts one that was attached as an aspect, such as a trait. Nothing can refuse that. */
  private void start(Holder holder) {
    if (bearer() != holder) {
      return;
    }
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(this, holder, applier());
    try {
      lifetime.apply(props(), timing(0, null, args, args, 1), holder.clock(), true, 1);
      fire(props().onFirst, 0, holder, args.source());
    } catch (ExpressionFault fault) {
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

  private void cue(String name, Holder bearer, Holder from) {
    if (bearer.world().hasCueListener()) {
      bearer.world().cue(name, from, bearer, stacks, props().id());
    }
  }

  /** Runs the first handlers if they are quick, and returns how many. A loop would cost more. */
  private int fireQuickly(Handler[] handlers, Holder owner, Holder from) {
    if (handlers.length == 0 || !isActive() || !handlers[0].runQuickly(owner, from)) {
      return 0;
    }
    return handlers.length > 1 && handlers[1].runQuickly(owner, from) ? 2 : 1;
  }

  /** Runs the handlers of an application, and those of {@code Stack} for each further stack. */
  private void fireForEach(int gained, Handler[] handlers, Holder owner, Holder from) {
    Handler[] onStack = props().onStack;
    int outer = uncounted;
    uncounted += gained - 1;
    try {
      fire(handlers, 0, owner, from);
      while (onStack.length > 0
          && uncounted > outer
          && isActive()
          && owner.world().calls().admits()) {
        if (--uncounted < stacks) {
          fire(onStack, 0, owner, from);
        }
      }
    } finally {
      uncounted = outer;
    }
  }

  private void fire(Handler[] handlers, int first, Holder owner, Holder from) {
    CallStack calls = owner.world().calls();
    EffectArgs args = calls.push(this, owner, from);
    try {
      for (int i = first; i < handlers.length && isActive(); i++) {
        run(handlers[i], args);
      }
    } finally {
      calls.pop();
    }
  }
}
