/**
 * Drinking, throwing and destroying, and the aspects that take part: potions, wells, bottles and
 * puddles.
 */
@NullMarked
package dev.defsmith.defs.potion;

import org.jspecify.annotations.NullMarked;
