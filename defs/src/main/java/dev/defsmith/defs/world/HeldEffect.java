package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.schemas.DefRef;
import java.util.function.BiConsumer;

/** An effect that lasts as long as its aspect acts on a holder, and then leaves no trace. */
public interface HeldEffect {
  /** Adds this effect's layers through {@link RuleAspect#hold}. */
  void hold(RuleAspect<?> aspect);

  /** Names each stat that it changes with its formula, so that cycles are found at load. */
  default void describe(BiConsumer<DefRef<StatDef>, Formula> layers) {}
}
