/**
 * Integer time for real-time and turn-based games, and timers whose cost is paid only when they
 * fire.
 */
@NullMarked
package dev.defsmith.defs.clock;

import org.jspecify.annotations.NullMarked;
