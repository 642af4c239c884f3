package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Code;

/** Ways in which a scenario fails. */
public enum ScenarioCode implements Code {
  EXPECTATION_FAILED,
  STEP_FAILED
}
