/**
 * Scenarios: tests and demonstrations that designers write in XML, and the simulation that plays
 * them.
 */
@NullMarked
package dev.defsmith.defs.scenario;

import org.jspecify.annotations.NullMarked;
