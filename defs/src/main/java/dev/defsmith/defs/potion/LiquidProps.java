package dev.defsmith.defs.potion;

import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;

/** The props of an aspect that applies an effect to whoever drinks it. */
public abstract class LiquidProps extends RuleProps {
  @DefDoc("Its power, range and curse state.")
  @DefRequired
  private EffectParams params;

  @DefDoc("What it does.")
  @DefRequired
  private Effect effect;

  public final EffectParams params() {
    return params;
  }

  public final Effect effect() {
    return effect;
  }
}
