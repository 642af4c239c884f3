package dev.defsmith.defs.effect;

import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.LabelledDef;
import dev.defsmith.defs.world.Parameter;
import dev.defsmith.defs.world.RuleScope;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Translatable;
import java.util.List;

/** An effect with a name, which {@link MagicEffect} applies. */
@DefDoc("An effect with a name and parameters, for potions, spells and handlers to share.")
public record EffectDef(
    DefHeader header,
    @DefDoc("The name that players see.") @DefDefault("") Translatable label,
    @DefDoc("Values that each use can set.") List<Parameter> parameters,
    @DefDoc("What it does.") @DefRequired Effect effect)
    implements LabelledDef, RuleScope {
  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    Parameter.declare(parameters, scope, child, () -> new NumberTerm.Slot(scope.nextSlot()));
  }
}
