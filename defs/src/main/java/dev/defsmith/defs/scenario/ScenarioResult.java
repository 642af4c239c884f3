package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import java.util.List;

/**
 * How one scenario went.
 *
 * @param name its full id
 * @param trace what happened, a line for each thing
 * @param failures the expectations that failed, and any faults in the rules
 */
public record ScenarioResult(
    String name, String mod, Origin origin, List<String> trace, List<Diagnostic> failures) {
  public boolean passed() {
    return failures.isEmpty();
  }
}
