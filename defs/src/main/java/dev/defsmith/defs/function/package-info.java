/**
 * The functions that let expressions ask about units and the map. They are found like any mod's.
 */
@NullMarked
package dev.defsmith.defs.function;

import org.jspecify.annotations.NullMarked;
