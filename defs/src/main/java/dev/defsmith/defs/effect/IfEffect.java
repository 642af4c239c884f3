package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import org.jspecify.annotations.Nullable;

/** Chooses between two effects. */
@DefDoc("Applies one effect if a condition holds, and another if not.")
public record IfEffect(
    @DefDoc("The condition, which may roll, as in chance(0.3).")
        @DefRequired
        @XmlAttribute(name = "If")
        Condition condition,
    @DefDoc("The effect if it holds.") @DefRequired Effect then,
    @DefDoc("The effect if it does not.") @XmlElement(name = "Else") @Nullable Effect otherwise)
    implements Effect {
  @Override
  public Outcome apply(EffectArgs args) {
    Effect chosen = condition.test(args) ? then : otherwise;
    return chosen == null ? Outcome.NOTHING : chosen.apply(args);
  }
}
