package dev.defsmith.defs.save;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.world.World;
import java.util.List;

/**
 * A world that a save has given.
 *
 * @param diagnostics warnings, one for each def, field or object that today's content lacks
 */
public record Restored(World world, List<Diagnostic> diagnostics) {}
