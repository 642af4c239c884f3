/** Modifiers, stats, events and targeting, through the public API on content loaded from XML. */
@NullMarked
package dev.defsmith.benchmarks.rules;

import org.jspecify.annotations.NullMarked;
