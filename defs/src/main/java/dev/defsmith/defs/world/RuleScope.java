package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.expression.Scoped;

/**
 * Gives the expressions inside an object the variables of the rules: {@code %}, {@code source} and
 * so on. A game's own def can implement it; its expressions then run on {@link EffectArgs}.
 */
public interface RuleScope extends Scoped {
  @Override
  default void declare(Scope scope, Object child) {
    if (scope.find("owner") == null) {
      scope.define("%", Role.SUBJECT);
      scope.define("target", Role.TARGET);
      scope.define("owner", Role.OWNER);
      scope.define("source", Role.SOURCE);
      scope.define("item", Role.ITEM);
      scope.define("applier", Role.APPLIER);
      scope.define("power", Quantity.POWER);
      scope.define("range", Quantity.RANGE);
      scope.define("blessing", Quantity.BLESSING);
    }
  }
}
