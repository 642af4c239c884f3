package dev.defsmith.defs.effect;

import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefItems;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies several effects. */
@DefDoc("Applies its effects in order.")
public record CompositeEffect(@DefItems List<Effect> effects) implements Effect {
  @Override
  public Outcome apply(EffectArgs args) {
    Outcome outcome = Outcome.NOTHING;
    for (int i = 0; i < effects.size(); i++) {
      outcome = outcome.and(effects.get(i).apply(args));
    }
    return outcome;
  }

  @Override
  public @Nullable String veto(EffectArgs args) {
    for (Effect effect : effects) {
      String veto = effect.veto(args);
      if (veto != null) {
        return veto;
      }
    }
    return null;
  }
}
