/** Saves a world by def id and restores it, also under other mods. Start at {@link Save}. */
@NullMarked
package dev.defsmith.defs.save;

import org.jspecify.annotations.NullMarked;
