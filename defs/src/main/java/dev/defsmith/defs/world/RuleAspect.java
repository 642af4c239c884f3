package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectHolder;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.schemas.DefRef;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An aspect with tags, held effects and handlers. They act on its <em>bearer</em>: the holder that
 * it is directly attached to, or that its parent forwards {@code Handler} callbacks from.
 */
public abstract class RuleAspect<P extends RuleProps> extends Aspect<P> {
  private static final double[] NO_ARGUMENTS = {};

  /** Arguments that wait until the aspect is in a world. */
  Map<String, Value> given = Map.of();

  private @Nullable Holder bearer;
  boolean suspended;
  private boolean active;

  /** See {@link Acting}. */
  boolean guest;

  double[] arguments = NO_ARGUMENTS;
  private double power = EffectArgs.NORMAL_POWER;
  @Nullable Installation installation;
  GateState @Nullable [] handlerStates;

  /** The bearer's time when it was left. Time stands still for an aspect that has no bearer. */
  long leftAt = Clock.NEVER;

  /** Rises with each aspect of the world that begins to act. */
  long rank;

  protected RuleAspect(P props) {
    super(props);
  }

  /** The holder on which it acts, or null. */
  public final @Nullable Holder bearer() {
    return bearer;
  }

  /** Whether it has a bearer and is not suspended. */
  public final boolean isActive() {
    return active;
  }

  /** The nearest holder above it, such as the item that it is part of; or null. */
  public final @Nullable Holder holder() {
    return parent() instanceof Holder direct ? direct : ancestor(Holder.class);
  }

  /** Who put it there; its bearer unless a subclass knows better. */
  public @Nullable Holder applier() {
    return parent() instanceof RuleAspect<?> outer && !(outer instanceof Holder)
        ? outer.applier()
        : bearer;
  }

  /** The {@code power} of its expressions. */
  public final double power() {
    return power;
  }

  /** The value of one of its parameters. */
  public final double argument(String name) {
    List<String> names = props().parameters().stream().map(Parameter::name).toList();
    checkArgument(names.contains(name), "%s has no parameter %s", this, name);
    return argument(props().inherited + names.indexOf(name));
  }

  /** What the gate of a handler remembers, by the handler's position in the props. */
  public final GateState handlerState(int index) {
    if (handlerStates == null) {
      handlerStates = new GateState[props().handlers().size()];
      Arrays.setAll(handlerStates, unused -> new GateState());
    }
    return handlerStates[index];
  }

  /** The tags that it gives to its bearer. */
  public List<DefRef<TagDef>> grantedTags() {
    return props().tags();
  }

  /**
   * Whether it is so like another aspect that their items can share a stack, and one be dropped.
   */
  public boolean stacksWith(RuleAspect<?> other) {
    return false;
  }

  /**
   * Adds a layer to a stat of the bearer. Call it from {@link #activated}; it is undone for you.
   */
  public final void hold(DefRef<StatDef> stat, Operation operation, NumberTerm operand) {
    checkArgument(!stat.get().pool(), "%s is a pool, which has no layers", stat);
    installation().hold(stat, operation, operand);
  }

  /** Adds a handler to the bearer. Call it from {@link #activated}; it is undone for you. */
  protected final void listen(DefRef<EventDef> event, int priority, Effect effect) {
    installation().listen(event, priority, effect);
  }

  /** Called when it begins to act on a bearer. */
  protected void activated(Holder bearer) {}

  /** Called when it has ceased to act on a bearer. */
  protected void deactivated(Holder bearer) {}

  /** Called when it has got a bearer, or lost one; also while it is suspended. */
  protected void bearerChanged(@Nullable Holder from, @Nullable Holder to) {}

  /** Called when the ticks that it has stored must move, as its bearer's clock is another now. */
  protected void shiftTime(long ticks) {
    for (int i = 0; handlerStates != null && i < handlerStates.length; i++) {
      handlerStates[i].shiftTime(ticks);
    }
  }

  /** Called when one of its handlers has run for the last time. */
  protected void spent() {}

  /** Called when its world has been restored from a save, and every aspect acts again. */
  protected void restored() {}

  /** Called when its world has taken on other defs, whether or not its own props are new. */
  protected void reloaded() {}

  /** Whether its handlers take part in an event on its bearer. */
  protected boolean hears(Event event) {
    return true;
  }

  /** Whether its bearer answers for what it does to others, when it has no source. */
  protected boolean speaksForBearer() {
    return false;
  }

  /** The holder on which it should act where it stands now, or null. */
  protected @Nullable Holder findBearer() {
    AspectHolder parent = parent();
    if (parent instanceof RuleAspect<?> outer && outer.forwards(Handler.class)) {
      return outer.active ? outer.bearer : null;
    }
    Holder holder =
        parent != null && runsCallbacksIfNested(parent, Handler.class) ? holder() : null;
    return holder != null && holder.isLive() ? holder : null;
  }

  /** Switches its rules, and those of its nested aspects, off or on again. */
  protected final void setSuspended(boolean suspended) {
    if (this.suspended != suspended) {
      this.suspended = suspended;
      announce();
    }
  }

  protected final void setPower(double power) {
    this.power = power;
  }

  /** Has its layers computed again, after a change to state that their formulas read. */
  protected final void restate() {
    if (active && installation != null) {
      installation.invalidate();
    }
    for (int i = 0; i < aspectCount(); i++) {
      if (aspect(i) instanceof RuleAspect<?> nested) {
        nested.restate();
      }
    }
  }

  /**
   * A short cut for attaching a new aspect that has no arguments to compute and no nested aspects,
   * to a holder that accepts it. No hook is called, and the caller lets the watchers {@linkplain
   * CallStack#settle settle}.
   */
  protected final void arrive(Holder holder, P props) {
    joinQuietly(holder);
    bearer = holder;
    beginActing(holder, props);
  }

  /** The reverse of {@link #arrive}, for one that is active. */
  protected final void depart(Holder holder, P props) {
    ceaseActing(holder, props);
    bearer = null;
    leaveQuietly();
  }

  /** Forgets its state, so that it can be used again as if new. */
  protected final void forget() {
    for (int i = 0; handlerStates != null && i < handlerStates.length; i++) {
      handlerStates[i].set(GateState.NONE);
    }
    suspended = false;
    leftAt = Clock.NEVER;
  }

  /** Sets its parameters: all of them, or only those that are given. */
  protected final void bindArguments(
      Map<String, Value> values, EffectArgs caller, EffectArgs own, boolean all) {
    List<Parameter> parameters = props().parameters();
    int inherited = props().inherited;
    if (arguments.length != inherited + parameters.size()) {
      arguments = Arrays.copyOf(arguments, inherited + parameters.size());
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (all || values.containsKey(parameters.get(i).name())) {
        arguments[inherited + i] = parameters.get(i).value(values, caller, own);
      }
    }
  }

  /** Watchers see it and its nested aspects come or go together. */
  @Override
  protected final void announce() {
    Holder anchor = aspectCount() == 0 ? null : bearer != null ? bearer : holder();
    if (anchor == null || !anchor.isLive()) {
      super.announce();
      return;
    }
    anchor.world().calls().begin();
    try {
      super.announce();
    } finally {
      anchor.world().calls().end();
    }
  }

  /** An override must call this. */
  @Override
  protected void relocated() {
    if (arguments.length < props().argumentCount) {
      Arguments.bind(this, Map.of());
    }
    Holder next = findBearer();
    if (next != bearer || active != (next != null && !suspended)) {
      Holder anchor = requireNonNull(next != null ? next : bearer);
      CallStack calls = anchor.world().calls();
      calls.begin();
      try {
        switchTo(next);
      } finally {
        calls.end();
      }
    } else if (bearer != null) {
      Acting.seat(this, bearer, active);
    }
  }

  /** An override must call this. */
  @Override
  protected void copyFrom(Aspect<?> original) {
    RuleAspect<?> other = (RuleAspect<?>) original;
    arguments = other.arguments.clone();
    given = other.given;
    power = other.power;
  }

  /**
   * Takes over the running state of its counterpart, which is of this class, when their holder is
   * copied. It has no bearer yet. An override must call this.
   */
  protected void takeStateOf(RuleAspect<?> original) {
    suspended = original.suspended;
    leftAt = original.bearer == null ? original.leftAt : original.bearer.clock().now();
    AspectState.setHandlers(this, AspectState.handlers(original, props()));
  }

  /** An override must call this. */
  @Override
  protected void repointed(P old) {
    Arguments.bind(this, Arguments.all(this, old));
    AspectState.setHandlers(this, AspectState.handlers(this, old));
    if (active) {
      deactivate(requireNonNull(bearer));
      activate(requireNonNull(bearer));
    }
  }

  final double argument(int slot) {
    return slot < arguments.length ? arguments[slot] : 0;
  }

  /** Whether it has the props and arguments of another, and no handler of either has state. */
  protected final boolean isAsMadeLike(RuleAspect<?> other) {
    return props() == other.props()
        && Arrays.equals(arguments, other.arguments)
        && AspectState.handlers(this, props()).isEmpty()
        && AspectState.handlers(other, props()).isEmpty();
  }

  /** The value of one of its terms for a holder; if that has a fault, it is reported. */
  final double evaluate(NumberTerm term, Holder holder, double otherwise) {
    CallStack calls = holder.world().calls();
    EffectArgs args = calls.push(this, holder, applier());
    try {
      return term.number(args);
    } catch (ExpressionFault fault) {
      holder.world().report(fault.diagnostic());
      return otherwise;
    } finally {
      calls.popQuietly();
    }
  }

  private void switchTo(@Nullable Holder next) {
    Holder last = bearer;
    if (last != null && active) {
      deactivate(last);
    }
    if (next != last) {
      leftAt = last == null ? leftAt : last.clock().now();
      bearer = next;
      bearerChanged(last, next);
      if (next != null && leftAt != Clock.NEVER) {
        shiftTime(next.clock().now() - leftAt);
      }
    }
    if (next != null && !suspended) {
      activate(next);
    }
  }

  private void activate(Holder holder) {
    Acting.seat(this, holder, true);
    beginActing(holder, props());
    activated(holder);
  }

  private void beginActing(Holder holder, P props) {
    active = true;
    rank = ++holder.world().lastRank;
    if (props.hasRules) {
      signalTags(holder);
      install();
    }
  }

  private void install() {
    List<HeldEffect> held = props().held();
    for (int i = 0; i < held.size(); i++) {
      held.get(i).hold(this);
    }
    List<Handler> chained = props().chained;
    for (int i = 0; i < chained.size(); i++) {
      installation().listen(chained.get(i));
    }
  }

  private void deactivate(Holder holder) {
    ceaseActing(holder, props());
    Acting.seat(this, holder, false);
    deactivated(holder);
  }

  private void ceaseActing(Holder holder, P props) {
    if (installation != null) {
      installation.undo(holder);
    }
    active = false;
    if (props.hasRules) {
      signalTags(holder);
    }
  }

  private void signalTags(Holder holder) {
    List<DefRef<TagDef>> tags = grantedTags();
    for (int i = 0; i < tags.size(); i++) {
      holder.signal(tags.get(i));
    }
  }

  private Installation installation() {
    checkState(active, "%s acts on nobody; call this from activated()", this);
    if (installation == null) {
      installation = new Installation(this);
    }
    return installation;
  }
}
