/**
 * Abilities: a gate, targeting steps and an effect, with one API for a player's UI and for an AI.
 */
@NullMarked
package dev.defsmith.defs.ability;

import org.jspecify.annotations.NullMarked;
