package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Role;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/**
 * An effect that acts on one holder: the subject of its arguments, or the one that {@code On}
 * names.
 */
public abstract class TargetedEffect implements Effect {
  @DefDoc("On whom it acts, who is % in its expressions; the target by default.")
  @XmlAttribute
  private @Nullable Who on;

  /** Acts on {@link EffectArgs#subject}. */
  protected abstract Outcome applyToSubject(EffectArgs args);

  @Override
  public final Outcome apply(EffectArgs args) {
    return on == null ? applyToSubject(args) : applyTo(on.holder(args), args);
  }

  protected final boolean hasOn() {
    return on != null;
  }

  @Override
  public void declare(Scope scope, Object child) {
    Effect.super.declare(scope, child);
    if (on != null && child != on) {
      scope.define("%", Role.SUBJECT);
    }
  }

  private Outcome applyTo(@Nullable Holder holder, EffectArgs args) {
    if (holder == null) {
      return Outcome.NOTHING;
    }
    Holder before = args.subject();
    try {
      return applyToSubject(args.setSubject(holder));
    } finally {
      args.setSubject(before);
    }
  }
}
