package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import java.util.Map;

/**
 * A def from which a {@link World} creates holders.
 *
 * @param <H> the class of those holders
 */
public abstract class HolderDef<H extends Holder> extends RuleDef {
  @DefDoc(
      "Where its stats start, as in <Health>100</Health>. Dice are rolled once for each one made.")
  private Map<DefRef<StatDef>, Formula> stats = Map.of();

  public final Map<DefRef<StatDef>, Formula> stats() {
    return stats;
  }

  @Override
  protected abstract Class<H> plainClass();
}
