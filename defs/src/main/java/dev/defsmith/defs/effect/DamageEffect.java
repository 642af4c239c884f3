package dev.defsmith.defs.effect;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.Combat;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.QuickEffect;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deals damage, and fills the build-up of its elements. */
@DefDoc("Deals damage, through the handlers and resistances of both sides.")
public final class DamageEffect extends TargetedEffect implements QuickEffect, Linkable {
  @DefDoc("How much.")
  @DefRequired
  @XmlAttribute
  private Formula amount;

  @DefDoc("Its type, such as Physical.")
  @XmlAttribute
  private @Nullable DefRef<TagDef> type;

  @DefDoc("Its elements, each with the build-up that it adds, as in <Fire>20</Fire>.")
  private Map<DefRef<TagDef>, Formula> elements = Map.of();

  private transient double fixedAmount;
  private transient List<DefRef<TagDef>> tags = List.of();
  private transient List<DefRef<TagDef>> building = List.of();

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    boolean builds = !building.isEmpty() && args.subject().immunityTo(tags) == null;
    Outcome outcome = args.world().combat().damage(args, amount.number(args), tags);
    return builds && outcome != Outcome.CANCELLED ? outcome.and(buildUp(args)) : outcome;
  }

  @Override
  public boolean canBeQuick() {
    return fixedAmount > 0 && !hasOn() && building.isEmpty();
  }

  @Override
  public boolean applyQuickly(@Nullable Holder actor, Holder target) {
    return target.world().combat().damageUnheard(actor, target, fixedAmount, tags);
  }

  @Override
  public void link(Link link) {
    Pitfalls.needsPositive(amount, "HealEffect", link);
    if (!hasOn()) {
      Pitfalls.needsVictim(link);
    }
    fixedAmount = amount.constantOr(0);
    tags = Stream.concat(Stream.ofNullable(type), elements.keySet().stream()).distinct().toList();
    tags = tags.isEmpty() ? Combat.UNTYPED : tags;
    building = elements.keySet().stream().filter(tag -> tag.get().buildUp() != null).toList();
    elements.forEach(
        (tag, formula) -> {
          if (tag.get().buildUp() == null && formula.constantOr(1) != 0) {
            link.report(
                RuleCode.RULE_MISUSE
                    .error(formula.place().origin(), tag + " has no BuildUp to add to")
                    .withHelp("give its TagDef one, or write 0"));
          }
        });
  }

  private Outcome buildUp(EffectArgs args) {
    Holder subject = args.subject();
    if (subject.isDead() || !subject.isLive()) {
      return Outcome.NOTHING;
    }
    Outcome outcome = Outcome.NOTHING;
    for (int i = 0; i < building.size(); i++) {
      TagDef element = building.get(i).get();
      double added =
          requireNonNull(elements.get(building.get(i))).number(args)
              * element.damageFactor(subject);
      DefRef<StatDef> pool = requireNonNull(element.buildUp());
      // Adding nothing would still make the pool linger afresh.
      if (added != 0) {
        args.world().cue(Cue.STAT, args.actor(), subject, added, pool.id());
        subject.stats().add(pool, added);
        outcome = Outcome.APPLIED;
      }
    }
    return outcome;
  }
}
