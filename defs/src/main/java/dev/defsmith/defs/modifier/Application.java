package dev.defsmith.defs.modifier;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a modifier is applied, where that differs from what its def says.
 *
 * @param duration in time units, before resistance; null for the def's own
 * @param stacks how many it adds; null for one
 * @param arguments values for its parameters
 */
record Application(
    @Nullable Formula duration, @Nullable Formula stacks, Map<String, Value> arguments) {
  static final Application PLAIN = new Application(null, null, Map.of());
}
