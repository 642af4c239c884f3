/**
 * Square grids: the geometry for a game's own square map, and a whole grid for games that have
 * none.
 */
@NullMarked
package dev.defsmith.defs.grid;

import org.jspecify.annotations.NullMarked;
