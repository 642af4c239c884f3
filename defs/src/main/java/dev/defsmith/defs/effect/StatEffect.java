package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.HeldEffect;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.function.BiConsumer;

/** Changes a stat: for good when it is applied, or as a layer while it is held. */
@DefDoc(
    "Changes a stat. Under Held it is a layer, which leaves with its aspect; elsewhere it changes the base or pool for good.")
public final class StatEffect extends ChangeEffect implements HeldEffect {
  @DefDoc("The stat.")
  @DefRequired
  @XmlAttribute
  private DefRef<StatDef> stat;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    Holder subject = args.subject();
    double before = subject.stats().base(stat);
    double wanted = change(before, args);
    if (wanted == before || (subject.isDead() && stat.equals(args.world().combat().health()))) {
      return Outcome.NOTHING;
    }
    args.world().cue(Cue.STAT, args.actor(), subject, wanted - before, stat.id());
    subject.stats().set(stat, wanted);
    return Outcome.of(subject.stats().base(stat) != before);
  }

  @Override
  public void hold(RuleAspect<?> aspect) {
    aspect.hold(stat, operation(), operand());
  }

  @Override
  public void describe(BiConsumer<DefRef<StatDef>, Formula> layers) {
    if (hasOperand()) {
      layers.accept(stat, operand());
    }
  }

  @Override
  public void link(Link link) {
    super.link(link);
    boolean held =
        link.enclosing().get(0) instanceof RuleProps props && props.held().contains(this);
    if (held && stat.get().pool()) {
      link.report(
          RuleCode.RULE_MISUSE
              .error(link.origin("stat"), stat + " is a pool, which cannot hold a layer")
              .withHelp(
                  "hold a change to the stat that is its Max, or change the pool in a handler"));
    }
    if (held && hasOn()) {
      link.report(
          RuleCode.RULE_MISUSE
              .error(link.origin("on"), "a held effect always acts on its own holder")
              .withHelp("remove On, or apply a modifier to the other"));
    }
  }
}
