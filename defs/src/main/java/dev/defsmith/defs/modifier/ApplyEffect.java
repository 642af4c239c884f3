package dev.defsmith.defs.modifier;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.effect.TargetedEffect;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Parameter;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies a modifier. */
@DefDoc("Applies a modifier, with the actor as its source and the present power as its own.")
public final class ApplyEffect extends TargetedEffect implements Linkable {
  @DefDoc("The modifier.")
  @DefRequired
  @XmlAttribute
  private DefRef<ModifierDef> modifier;

  @DefDoc("How long it lasts, in place of its own Duration. Resistance applies afterwards.")
  @XmlAttribute
  private @Nullable Formula duration;

  @DefDoc("How many stacks, or copies, to add at once; 1 by default.")
  @XmlAttribute
  private @Nullable Formula stacks;

  @DefDoc("Values for its parameters, as in <level>2</level>.")
  private Map<String, Value> args = Map.of();

  private transient @Nullable Application how;

  @Override
  protected Outcome applyToSubject(EffectArgs caller) {
    Holder source = caller.actor();
    if (stacks != null && modifier.get().makesCopies()) {
      return applyCopies(Numbers.floor(stacks.number(caller)), source, caller);
    }
    return how == null
        ? Application.applyPlain(modifier.get(), caller.subject(), source, caller)
        : how.apply(modifier.get(), caller.subject(), source, caller);
  }

  @Override
  public void link(Link link) {
    Parameter.check(modifier.get().parameters(), args, modifier.id(), link);
    if (stacks != null && stacks.constantOr(1) < 1) {
      link.report(
          RuleCode.RULE_MISUSE
              .warning(stacks.place().origin(), "fewer than 1 stack has no effect")
              .withHelp("to take stacks off, use a RemoveEffect"));
    }
    if (duration != null && duration.constantOr(0) < 0) {
      link.report(
          RuleCode.RULE_MISUSE
              .warning(duration.place().origin(), "a negative Duration counts as 0, an instant")
              .withHelp("leave it out for the modifier's own"));
    }
    how =
        duration == null && stacks == null && args.isEmpty()
            ? null
            : new Application(duration, modifier.get().makesCopies() ? null : stacks, args, false);
  }

  /** Each copy is an application of its own. The first that is refused ends the row. */
  private Outcome applyCopies(double wanted, @Nullable Holder source, EffectArgs caller) {
    int made = 0;
    while (made < wanted
        && caller.world().calls().admits()
        && requireNonNull(how).apply(modifier.get(), caller.subject(), source, caller)
            == Outcome.APPLIED) {
      made++;
    }
    return Outcome.of(made > 0);
  }
}
