/**
 * The running game: holders with their stats and rule aspects, event chains, gates and maps.
 * Effects, modifiers, abilities and items are built on it.
 */
@NullMarked
package dev.defsmith.defs.world;

import org.jspecify.annotations.NullMarked;
