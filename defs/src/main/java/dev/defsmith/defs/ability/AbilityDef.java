package dev.defsmith.defs.ability;

import dev.defsmith.core.link.Link;
import dev.defsmith.defs.expression.ExpressionCode;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.expression.Site;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.PickTerm;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.RuleDef;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A spell, a staff's power, an attack, or any other action. */
@DefDoc("An action: a gate, any number of targeting steps, and an effect.")
public class AbilityDef extends RuleDef {
  @DefDoc("The event that using it raises on the user, before anything is paid.")
  @DefDefault("Core.Use")
  @XmlAttribute
  private DefRef<EventDef> event;

  @DefDoc(
      "The event that it raises on the unit that was picked, after it is paid for and before its effect.")
  @XmlAttribute
  private @Nullable DefRef<EventDef> targetEvent;

  @DefDoc("What the user must satisfy and pay. An item that grants it keeps the cooldown and uses.")
  @DefDefault("")
  private Gate gate;

  @DefDoc(
      "Whether the last of its Uses destroys the item that grants it, as with a staff or a scroll.")
  @XmlAttribute
  private boolean breaksItem;

  @DefDoc("The targeting steps. The first unit that is picked is the target.")
  private List<Selector> targets = List.of();

  @DefDoc("What it does. A skill that only has held effects and handlers needs none.")
  private @Nullable Effect effect;

  public final DefRef<EventDef> event() {
    return event;
  }

  public final Optional<DefRef<EventDef>> targetEvent() {
    return Optional.ofNullable(targetEvent);
  }

  public final Gate gate() {
    return gate;
  }

  final boolean breaksItem() {
    return breaksItem;
  }

  public final List<Selector> targets() {
    return targets;
  }

  public final Optional<Effect> effect() {
    return Optional.ofNullable(effect);
  }

  @Override
  public void declare(Scope scope, Object child) {
    super.declare(scope, child);
    if (child == gate && !targets.isEmpty()) {
      scope.define("target", new Unpicked());
    }
    for (int i = 0;
        (child == effect || child instanceof Selector)
            && i < targets.size()
            && targets.get(i) != child;
        i++) {
      if (!targets.get(i).name().isEmpty()) {
        scope.define(targets.get(i).name(), new PickTerm(i, targets.get(i).kind()));
      }
    }
  }

  @Override
  public void check(Problems problems) {
    super.check(problems);
    if (breaksItem && gate.uses().isEmpty()) {
      problems.error(
          "breaksItem", "BreaksItem needs a number of uses", "add it, as in <Gate Uses=\"5\"/>");
    }
    Set<String> names = new HashSet<>();
    for (Selector step : targets) {
      if (step.name().isEmpty() && step.kind() != PickTerm.Kind.HOLDER) {
        problems.error(
            "targets",
            "a step that picks a square or a group needs a Name",
            "name it, and use that name in the effect: a ForEachEffect goes through a group");
      } else if (!step.name().isEmpty() && !names.add(step.name())) {
        problems.error("targets", "two steps are named " + step.name(), "rename one");
      }
    }
  }

  @Override
  public void link(Link link) {
    super.link(link);
    checkRaisable(event, "event", link);
    targetEvent().ifPresent(raised -> checkRaisable(raised, "targetEvent", link));
  }

  @Override
  protected final Class<Ability> plainClass() {
    return Ability.class;
  }

  @Override
  protected final Ability instantiatePlain() {
    return new Ability(this);
  }

  private static void checkRaisable(DefRef<EventDef> event, String field, Link link) {
    if (event.get().lifecycle()) {
      link.report(
          RuleCode.RULE_MISUSE
              .warning(
                  link.origin(field),
                  event
                      + " is a moment in a modifier's life, so no handler hears it from an ability")
              .withHelp("raise Use, Attack, Cast or an EventDef of your own"));
    }
  }

  /** Stands for {@code target} in the gate, which is tested before anything is picked. */
  private record Unpicked() implements Term {
    @Override
    public String type() {
      return "the target, which a gate cannot know; test it in the If of a step";
    }

    @Override
    public Term member(String name, Site site) {
      throw site.place()
          .fault(
              ExpressionCode.EXPRESSION_NAME,
              "a gate cannot know the target",
              "test it in the If of a step, or write owner");
    }
  }
}
