package dev.defsmith.defs.scenario;

import dev.defsmith.defs.world.Action;

/** A step that only scenarios have. A mod adds one with one such class. */
public interface ScenarioStep extends Action {
  /** Acts or checks; an {@link dev.defsmith.defs.expression.ExpressionFault} ends the scenario. */
  void run(Play play);
}
