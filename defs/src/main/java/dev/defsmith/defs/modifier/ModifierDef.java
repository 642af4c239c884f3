package dev.defsmith.defs.modifier;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ObjectArrays;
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
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.RuleDef;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A buff, debuff, trait, applier, aura or combo. */
@DefDoc("A named aspect with a lifetime and stacks: a buff, debuff, trait, applier, aura or combo.")
public class ModifierDef extends RuleDef {
  private static final Handler[] NONE = {};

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

  @DefDoc("What applying it again does. With MaxStacks the default is Shared.")
  @XmlAttribute
  Stacking stacking = Stacking.NONE;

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
  transient Handler[] onFirst = NONE;
  transient Handler[] onRepeat = NONE;
  transient Handler[] onGrowth = NONE;
  transient Handler[] onStack = NONE;
  transient Handler[] onInterval = NONE;
  transient Handler[] onExpiry = NONE;
  transient Handler[] onRemoval = NONE;

  /** The most stacks that one instance can have. */
  transient int stackCap = 1;

  /** Its times, if nothing can refuse a plain application of it and nothing has to be computed. */
  transient @Nullable Timing fixedTiming;

  /** Whether attaching it takes no more than {@code RuleAspect.arrive} does. */
  transient boolean bare;

  transient int index;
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
    if (gate != null && autoApply != null) {
      problems.error("gate", "a combo cannot have a <Gate> too", "move its rules to <AutoApply>");
    }
    if (autoApply != null && autoApply.condition().isEmpty()) {
      problems.error("autoApply", "AutoApply needs an If", "say when it applies itself");
    }
    if (requires == null && (whenUnmet != WhenUnmet.REMOVE || grace > 0)) {
      problems.error(
          grace > 0 ? "grace" : "whenUnmet",
          "this has no meaning without <Requires>",
          "add the condition");
    }
    if (refresh == Refresh.NONE && Moment.REFRESH.among(handlers()).length > 0) {
      problems.error(
          "handlers",
          id() + " has a handler of Refresh, and never refreshes",
          "remove Refresh=\"None\"");
    }
    if (interval == null && Moment.INTERVAL.among(handlers()).length > 0) {
      problems.error(
          "handlers",
          id() + " has a handler of Interval, and no Interval",
          "add the time between two of them, as in Interval=\"1\"");
    }
    if (Moment.STACK.among(handlers()).length > 0
        && stacking == Stacking.NONE
        && maxStacks.isEmpty()) {
      problems.error(
          "handlers",
          id() + " has a handler of Stack, and does not stack",
          "add MaxStacks or Stacking");
    }
  }

  @Override
  public void link(Link link) {
    super.link(link);
    ref = link.findDef(ModifierDef.class, id()).value().orElseThrow();
    List<Moment> again =
        refresh == Refresh.NONE ? List.of(Moment.APPLY) : List.of(Moment.APPLY, Moment.REFRESH);
    onFirst = Moment.handlers(List.of(Moment.APPLY, Moment.STACK), handlers());
    onRepeat = Moment.handlers(again, handlers());
    onStack = Moment.STACK.among(handlers());
    onGrowth = ObjectArrays.concat(onRepeat, onStack, Handler.class);
    onInterval = Moment.INTERVAL.among(handlers());
    onExpiry = Moment.handlers(List.of(Moment.EXPIRE, Moment.REMOVE), handlers());
    onRemoval = Moment.REMOVE.among(handlers());
    int uncapped = stacking == Stacking.NONE ? 1 : Integer.MAX_VALUE;
    stackCap = stacking == Stacking.COPIES ? 1 : maxStacks.orElse(uncapped);
    index = ref().index();
    bare =
        aspectClass() == Modifier.class
            && requires == null
            && parameters().isEmpty()
            && parts().isEmpty();
    hasTags = !tags().isEmpty();
    boolean guarded =
        gate != null
            || requires != null
            || tags().stream().anyMatch(tag -> tag.get().statusResistance() != null)
            || !parameters().isEmpty()
            || (stacking == Stacking.COPIES && maxStacks.isPresent());
    fixedTiming = guarded ? null : Timing.constant(this);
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
