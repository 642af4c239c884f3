package dev.defsmith.defs.modifier;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Saved;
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

  /** Whether it has yet to act for the first time, and to run its {@code Apply} handlers. */
  boolean waiting;

  /** The bearer that it got as an aspect, such as a trait, in an action that is not over yet. */
  private @Nullable Holder startsOn;

  /** Whether a {@link Removal} has chosen it since it was last applied afresh. */
  boolean condemned;

  /** Whether it has been removed, and is free to be used again. */
  boolean spare;

  /** Whether it lies among the {@link Spares}. */
  boolean piled;

  /** Whether a cue listener is hearing of it, which may remove it but must not get it anew. */
  boolean announced;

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
    end(props(), false);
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
      stacks = startsOn == from ? 0 : stacks;
    }
    startsOn = stacks == 0 ? to : null;
    waiting |= startsOn != null;
    Requirement.move(this, from, to);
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
    Holder bearer = requireNonNull(bearer());
    lifetime.schedule(bearer.clock());
    if (lifetime.mayBeStale) {
      bearer.world().calls().defer(bearer, lifetime::adapt);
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
  protected final boolean speaksForBearer() {
    return true;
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
    if (!isConditional()) {
      suspend(false);
    }
    Holder bearer = bearer();
    Requirement.move(this, bearer, bearer);
    stacks = Math.min(stacks, def.stackCap);
    restate();
    lifetime.mayBeStale = stacks > 0;
    if (bearer != null) {
      lifetime.adapt(bearer);
    }
  }

  /** Attaches it and runs its handlers. */
  final void applyFirst(
      ModifierDef def,
      Holder target,
      @Nullable Holder from,
      double power,
      int wanted,
      Timing timing) {
    stacks = Math.min(wanted, def.stackCap);
    if (source != from) {
      source = from;
    }
    setPower(power);
    lifetime.start(def, timing, target.clock(), wanted);
    if (def.bare) {
      arrive(target, def);
      target.signal(def.ref());
    } else {
      target.attach(this);
    }
    cue(Cue.APPLY, target, from);
    if (wanted > 1) {
      def.onFirst.runForStacks(stacks, this, target, from);
    } else {
      def.onFirst.run(this, target, from);
    }
  }

  /** Adds stacks, renews its deadlines and runs its handlers. */
  final void applyAgain(
      ModifierDef def,
      Holder target,
      @Nullable Holder from,
      double power,
      int wanted,
      Timing timing) {
    if (source != from || power() != power) {
      source = from;
      setPower(power);
      restate();
    }
    if (!timing.timeless || lifetime.isScheduled()) {
      lifetime.renew(def, timing, target.clock(), wanted);
    }
    int gained = Math.min(wanted, def.stackCap - stacks);
    if (gained > 0) {
      stacks += gained;
      stacksChanged(target);
    }
    cue(Cue.APPLY, target, from);
    if (gained > 1) {
      def.onGrowth.runForStacks(gained, this, target, from);
    } else {
      (gained > 0 ? def.onGrowth : def.onRepeat).run(this, target, from);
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

  /** Whether its timers are yet to be set, as the action that attached it is not over. */
  final boolean isStarting() {
    return startsOn != null && startsOn == bearer();
  }

  /** Whether its {@code Requires} can still switch it on or off, or remove it. */
  final boolean isConditional() {
    return props().requires != null && (waiting || props().whenUnmet != WhenUnmet.KEEP);
  }

  final void suspend(boolean suspended) {
    boolean wasActive = isActive();
    setSuspended(suspended);
    if (!wasActive) {
      begin();
    }
  }

  final void tick() {
    Holder bearer = requireNonNull(bearer());
    if (bearer.isDead() && !props().intervalWhileDead) {
      return;
    }
    props().onInterval.run(this, bearer, source);
    bearer.world().calls().settle();
  }

  /** Its layers are gone before its last handlers run, and it can be applied again from them. */
  final void end(ModifierDef def, boolean expired) {
    Holder bearer = bearer();
    Routine last = expired ? def.onExpiry : def.onRemoval;
    if (bearer == null) {
      detach();
    } else if (def.bare
        && last.isEmpty()
        && parent() == bearer
        && aspectCount() == 0
        && !isInnate()) {
      lifetime.stop();
      depart(bearer, def);
      bearer.signal(def.ref());
      cue(Cue.REMOVE, bearer, source);
      Spares.put(this, bearer);
      bearer.world().calls().settle();
    } else {
      endInFull(bearer, waiting ? Routine.NONE : last);
    }
  }

  private void endInFull(Holder bearer, Routine last) {
    CallStack calls = bearer.world().calls();
    EffectArgs args = calls.push(this, bearer, source);
    try {
      detach();
      cue(Cue.REMOVE, bearer, args.source());
      last.runLast(this, args);
      Spares.put(this, bearer);
    } finally {
      calls.pop();
    }
  }

  /** Makes it as new, for another application. */
  final Modifier renew() {
    spare = false;
    waiting = false;
    condemned = false;
    forget();
    stacks = 0;
    if (requirement != null) {
      requirement.graceEndsAt = Clock.NEVER;
    }
    return this;
  }

  /** Starts one that was attached as an aspect, such as a trait. Nothing can refuse that. */
  private void start(Holder holder) {
    if (startsOn != holder) {
      return;
    }
    startsOn = null;
    if (bearer() != holder) {
      return;
    }
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(this, holder, applier());
    try {
      lifetime.start(props(), Timing.of(this, 0, null, args, args, 1), holder.clock(), 1);
      begin();
    } catch (ExpressionFault fault) {
      holder.world().report(fault.diagnostic());
    } finally {
      calls.pop();
    }
  }

  /** Runs the handlers of its first application, if it has waited for that and now acts. */
  private void begin() {
    Holder bearer = bearer();
    if (waiting && isActive() && bearer != null) {
      waiting = false;
      props().onFirst.runForStacks(stacks, this, bearer, source);
    }
  }

  private void stacksChanged(Holder bearer) {
    restate();
    bearer.signal(props().ref());
    if (requirement != null) {
      bearer.world().calls().defer(bearer, requirement);
    }
  }

  private void cue(String name, Holder bearer, @Nullable Holder from) {
    if (bearer.world().hasCueListener()) {
      announce(name, bearer, from == null ? bearer : from);
    }
  }

  private void announce(String name, Holder bearer, Holder from) {
    boolean outer = announced;
    announced = true;
    try {
      bearer.world().cue(name, from, bearer, stacks, props().id());
    } finally {
      announced = outer;
    }
  }
}
