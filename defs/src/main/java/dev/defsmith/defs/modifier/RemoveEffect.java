package dev.defsmith.defs.modifier;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.effect.TargetedEffect;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Removes modifiers. */
@DefDoc(
    "Removes applied modifiers by id, or by tag to dispel them. With neither, it removes the modifier that it is part of.")
public final class RemoveEffect extends TargetedEffect implements Linkable {
  @DefDoc("The modifier.")
  @XmlAttribute
  private @Nullable DefRef<ModifierDef> modifier;

  @DefDoc("A tag that they must have.")
  @XmlAttribute
  private @Nullable DefRef<TagDef> tag;

  @DefDoc("How many modifiers at most, the newest first; all by default.")
  @XmlAttribute
  private @Nullable Formula count;

  @DefDoc("How many stacks to take from each; all by default.")
  @XmlAttribute
  private @Nullable Formula stacks;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    int taken = whole(stacks, args);
    if (taken <= 0) {
      return Outcome.NOTHING;
    } else if (modifier != null || tag != null) {
      Removal removal = Modifiers.of(args.subject()).removal;
      return Outcome.of(removal.remove(args.subject(), modifier, tag, whole(count, args), taken));
    }
    Modifier own = Modifier.around(args.self());
    if (own == null || own.parent() == null) {
      return Outcome.NOTHING;
    }
    own.removeStacks(taken);
    return Outcome.APPLIED;
  }

  @Override
  public void link(Link link) {
    if (modifier == null && tag == null && count != null) {
      link.report(
          RuleCode.RULE_MISUSE
              .warning(count.place().origin(), "Count has no effect without a Modifier or a Tag")
              .withHelp("to take stacks from the modifier that this is part of, write Stacks"));
    }
    if (modifier == null
        && tag == null
        && !(link.def() instanceof ModifierDef)
        && !(link.def() instanceof EffectDef)) {
      link.report(
          RuleCode.RULE_MISUSE.error(
              link.origin(), "outside a modifier, RemoveEffect needs a Modifier or a Tag"));
    }
  }

  private static int whole(@Nullable Formula formula, EffectArgs args) {
    return formula == null ? Integer.MAX_VALUE : (int) Numbers.floor(formula.number(args));
  }
}
