/**
 * Modifiers: named aspects with a lifetime and stacks. Buffs, traits, appliers, auras and combos
 * are all this.
 */
@NullMarked
package dev.defsmith.defs.modifier;

import org.jspecify.annotations.NullMarked;
