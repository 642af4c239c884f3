/** Generates large mod lists, and times loading and reloading them beside baselines. */
@NullMarked
package dev.defsmith.benchmarks.load;

import org.jspecify.annotations.NullMarked;
