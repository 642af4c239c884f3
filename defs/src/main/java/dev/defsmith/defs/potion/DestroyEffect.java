package dev.defsmith.defs.potion;

import dev.defsmith.defs.effect.TargetedEffect;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Takes a holder out of the world, or uses up some of a stack. */
@DefDoc("Destroys a character or feat, or items of a stack. That is no death, and raises no event.")
public final class DestroyEffect extends TargetedEffect {
  @DefDoc("How many of a stack, at most; 1 by default.")
  @XmlAttribute
  private @Nullable Formula count;

  @Override
  protected Outcome applyToSubject(EffectArgs args) {
    Holder subject = args.subject();
    int wanted = count == null ? 1 : (int) Numbers.floor(count.number(args));
    if (wanted <= 0 || !subject.isLive() || subject instanceof GameMap) {
      return Outcome.NOTHING;
    }
    int taken = subject instanceof Item stack ? Math.min(wanted, stack.count()) : 1;
    args.world().cue(Cue.DESTROY, args.actor(), subject, taken, "");
    if (subject instanceof Item stack) {
      stack.consume(Math.min(taken, stack.count())); // The listener may have taken some.
    } else {
      subject.destroy();
    }
    return Outcome.APPLIED;
  }
}
