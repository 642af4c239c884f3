package dev.defsmith.defs.modifier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.link.Link;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.RuleDef;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A buff, debuff, trait, applier, aura or combo. */
@DefDoc("A named aspect with a lifetime and stacks: a buff, debuff, trait, applier, aura or combo.")
public class ModifierDef extends RuleDef {
  @DefDoc(
      "How long it lasts, unless whoever applies it says otherwise. Without it, for ever; 0 is an instant.")
  @XmlAttribute
  @Nullable Formula duration;

  @DefDoc("The time between its Interval events.")
  @XmlAttribute
  @Nullable Formula interval;

  @DefDoc("Whether its Interval events go on while its holder is dead.")
  @XmlAttribute
  boolean intervalWhileDead;

  @DefDoc("What applying it again does to the time that is left.")
  @XmlAttribute
  Refresh refresh = Refresh.RESET;

  @DefDoc("The most time that can be left of it.")
  @XmlAttribute
  @Nullable Formula maxDuration;

  @DefDoc("Whether applying it again also restarts its interval.")
  @XmlAttribute
  boolean resetInterval;

  @DefDoc("Whether status resistance shortens its interval along with its duration.")
  @XmlAttribute
  boolean scaleInterval;

  @DefDoc("What applying it again does. By default None, or Shared with MaxStacks.")
  @XmlAttribute(name = "Stacking")
  private @Nullable Stacking writtenStacking;

  @DefDoc("The most stacks, or copies, that it can have.")
  @DefBounds(min = 1)
  @XmlAttribute
  private OptionalInt maxStacks = OptionalInt.empty();

  @DefDoc("Whether each source has one of its own, with its own stacks and timers.")
  @XmlAttribute
  boolean perSource;

  @DefDoc("What must hold for it to be applied, and to stay.")
  @Nullable Condition requires;

  @DefDoc("What happens when Requires no longer holds.")
  @XmlAttribute
  WhenUnmet whenUnmet = WhenUnmet.REMOVE;

  @DefDoc("How long Requires must have been unmet before that happens.")
  @DefBounds(min = 0)
  @XmlAttribute
  double grace;

  @DefDoc(
      "How often to test a Requires or AutoApply that asks the map or another unit; 1 by default.")
  @DefBounds(min = 0.001)
  @XmlAttribute
  OptionalDouble checkEvery = OptionalDouble.empty();

  @DefDoc("What each application must satisfy. Its source pays.")
  @Nullable Gate gate;

  @DefDoc("Makes it a combo: it applies itself to whoever passes this gate and does not have it.")
  @Nullable Gate autoApply;

  @DefDoc("The abilities that it grants.")
  private List<DefRef<AbilityDef>> abilities = List.of();

  // The handlers that run on each occasion, in order.
  transient Routine onFirst = Routine.NONE;
  transient Routine onRepeat = Routine.NONE;
  transient Routine onGrowth = Routine.NONE;
  transient Routine onStack = Routine.NONE;
  transient Routine onInterval = Routine.NONE;
  transient Routine onExpiry = Routine.NONE;
  transient Routine onRemoval = Routine.NONE;

  transient Stacking stacking = Stacking.NONE;

  /** The most stacks that one instance can have. */
  transient int stackCap = 1;

  /** Its times, if it is no instant, and a plain application needs nothing checked or computed. */
  transient @Nullable Timing fixedTiming;

  /** Whether attaching it takes no more than {@code RuleAspect.arrive} does. */
  transient boolean bare;

  /** Whether a holder can have only one applied instance. */
  transient boolean single;

  transient boolean hasTags;

  private transient @Nullable DefRef<ModifierDef> ref;

  public final DefRef<ModifierDef> ref() {
    return requireNonNull(ref);
  }

  public final Optional<Formula> duration() {
    return Optional.ofNullable(duration);
  }

  public final OptionalInt maxStacks() {
    return maxStacks;
  }

  @Override
  public List<AspectProps> parts() {
    return with(super.parts(), abilities);
  }

  @Override
  public void declare(Scope scope, Object child) {
    if (child == autoApply) {
      return;
    }
    super.declare(scope, child);
    boolean counts = child instanceof Handler handler && Moment.STACK.isHeardBy(handler);
    scope.define("stacks", counts ? StacksTerm.COUNTED : StacksTerm.ALL);
    if (child == requires) {
      scope.forbidRolls("Requires");
    }
  }

  @Override
  public void check(Problems problems) {
    super.check(problems);
    new ModifierChecks(this, problems).run();
  }

  @Override
  public void link(Link link) {
    super.link(link);
    ref = link.findDef(ModifierDef.class, id()).value().orElseThrow();
    List<Moment> again =
        refresh == Refresh.NONE ? List.of(Moment.APPLY) : List.of(Moment.APPLY, Moment.REFRESH);
    List<Moment> growing = new ArrayList<>(again);
    growing.add(Moment.STACK);
    onFirst = Routine.of(List.of(Moment.APPLY, Moment.STACK), handlers());
    onRepeat = Routine.of(again, handlers());
    onStack = Routine.of(List.of(Moment.STACK), handlers());
    onGrowth = Routine.of(growing, handlers());
    onInterval = Routine.of(List.of(Moment.INTERVAL), handlers());
    onExpiry = Routine.of(List.of(Moment.EXPIRE, Moment.REMOVE), handlers());
    onRemoval = Routine.of(List.of(Moment.REMOVE), handlers());
    stacking =
        requireNonNullElse(writtenStacking, maxStacks.isEmpty() ? Stacking.NONE : Stacking.SHARED);
    boolean piles = stacking == Stacking.SHARED || stacking == Stacking.PER_STACK;
    stackCap = piles ? maxStacks.orElse(Integer.MAX_VALUE) : 1;
    bare =
        aspectClass() == Modifier.class
            && requires == null
            && parameters().isEmpty()
            && parts().isEmpty()
            && fitsAnywhere();
    single = stacking != Stacking.COPIES && !perSource;
    hasTags = !tags().isEmpty();
    boolean guarded =
        gate != null
            || requires != null
            || tags().stream().anyMatch(tag -> tag.get().statusResistance() != null)
            || !parameters().isEmpty()
            || (stacking == Stacking.COPIES && maxStacks.isPresent());
    Timing constant = guarded ? null : Timing.constant(this);
    fixedTiming = constant == null || constant.duration == 0 ? null : constant;
    if (interval != null && Clock.ticks(interval.constantOr(1)) == 0) {
      link.report(
          RuleCode.RULE_MISUSE.error(
              interval.place().origin(), "an Interval must be at least 0.001"));
    }
    if (duration != null && duration.constantOr(0) < 0) {
      link.report(
          RuleCode.RULE_MISUSE
              .error(duration.place().origin(), "a Duration cannot be negative")
              .withHelp("leave it out for a modifier that never ends"));
    }
  }

  @Override
  protected final boolean hasLifecycle() {
    return true;
  }

  @Override
  protected final Class<Modifier> plainClass() {
    return Modifier.class;
  }

  @Override
  protected final Modifier instantiatePlain() {
    return new Modifier(this);
  }

  /** Other defs can ask this before it is linked. */
  final boolean makesCopies() {
    return writtenStacking == Stacking.COPIES;
  }

  /** The newest instance that has been applied to a holder, or null. */
  final @Nullable Modifier findOn(Holder holder) {
    return (Modifier) holder.attached(this);
  }

  /** What a holder's status resistances leave of its duration. */
  final double resistanceOf(Holder holder) {
    double factor = 1;
    for (int i = 0; i < tags().size(); i++) {
      factor *= tags().get(i).get().durationFactor(holder);
    }
    return factor;
  }

  /** The first tick after the present one at which its polled conditions are tested. */
  final long nextCheck(Clock clock) {
    long period = Clock.ticks(checkEvery.orElse(1));
    return (clock.now() / period + 1) * period;
  }

  private enum StacksTerm implements NumberTerm {
    ALL,
    COUNTED;

    @Override
    public double number(Frame frame) {
      Modifier modifier = Modifier.around(EffectArgs.of(frame).self());
      return modifier == null ? 0 : modifier.stacks() - (this == COUNTED ? modifier.uncounted : 0);
    }
  }
}
