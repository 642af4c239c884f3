package dev.defsmith.defs.effect;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.Link;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.PickTerm;
import dev.defsmith.defs.world.RuleCode;
import java.util.List;
import java.util.Optional;

/** Warns of effects that load, but cannot do what their author meant. */
final class Pitfalls {
  private Pitfalls() {}

  static void needsEvent(Effect effect, Link link) {
    if (abilityOf(link).isPresent()) {
      warn(
          link,
          link.origin(),
          effect.getClass().getSimpleName() + " does nothing here, as no event is being handled",
          "move it to one of the ability's <Handlers>");
    }
  }

  /** For an effect without {@code On} that nobody wants to turn on the user by accident. */
  static void needsVictim(Link link) {
    boolean inLoop =
        link.enclosing().stream()
            .anyMatch(
                outer ->
                    outer instanceof ForEachEffect loop && loop.each() == ForEachEffect.Each.UNIT);
    List<Selector> steps = abilityOf(link).map(AbilityDef::targets).orElse(List.of());
    if (!inLoop
        && !steps.isEmpty()
        && steps.stream().noneMatch(step -> step.kind() == PickTerm.Kind.HOLDER)) {
      warn(
          link,
          link.origin(),
          "this hurts the user, as no step picks a single unit",
          "put it in a ForEachEffect over a step's units, or write On=\"owner\"");
    }
  }

  static void needsPositive(Formula amount, String opposite, Link link) {
    if (amount.constantOr(0) < 0) {
      warn(link, amount.place().origin(), "a negative Amount counts as 0", "use a " + opposite);
    }
  }

  /**
   * The ability in whose own effect this one stands, among nothing but Core's sequences and loops.
   */
  private static Optional<AbilityDef> abilityOf(Link link) {
    return link.enclosing().stream()
        .filter(
            outer ->
                !(outer instanceof CompositeEffect
                    || outer instanceof IfEffect
                    || outer instanceof ForEachEffect))
        .findFirst()
        .filter(AbilityDef.class::isInstance)
        .map(AbilityDef.class::cast);
  }

  private static void warn(Link link, Origin origin, String message, String help) {
    link.report(RuleCode.RULE_MISUSE.warning(origin, message).withHelp(help));
  }
}
