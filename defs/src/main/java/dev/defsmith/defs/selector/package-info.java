/**
 * Selectors, which say what can be aimed at and what a shot covers. Abilities, loops and auras
 * share them.
 */
@NullMarked
package dev.defsmith.defs.selector;

import org.jspecify.annotations.NullMarked;
