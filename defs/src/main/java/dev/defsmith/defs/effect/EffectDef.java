package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.Parameter;
import dev.defsmith.defs.world.RuleScope;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRequired;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An effect with a name, which {@link MagicEffect} applies. */
@DefDoc("An effect with a name and parameters, for potions, spells and handlers to share.")
public record EffectDef(
    DefHeader header,
    @DefDoc("The name that players see.") @Nullable String label,
    @DefDoc("Values that each use can set.") List<Parameter> parameters,
    @DefDoc("What it does.") @DefRequired Effect effect)
    implements Def, RuleScope {
  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    Parameter.declare(parameters, scope, child, () -> new NumberTerm.Slot(scope.nextSlot()));
  }
}
