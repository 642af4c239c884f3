package dev.defsmith.defs.world;

import org.jspecify.annotations.Nullable;

/**
 * What potions, abilities, modifiers and handlers do. An effect is shared and has no state: all
 * that varies is in its arguments, which it must not keep.
 */
@FunctionalInterface
public interface Effect extends Action, RuleScope {
  Outcome apply(EffectArgs args);

  /** Why an ability with this effect cannot be used now, or null. It changes nothing. */
  default @Nullable String veto(EffectArgs args) {
    return null;
  }
}
