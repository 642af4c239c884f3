package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;

/** A step that knows where it was written. */
interface Located extends ScenarioStep {
  Origin origin();
}
