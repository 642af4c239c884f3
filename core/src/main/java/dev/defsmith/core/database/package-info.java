/** The defs of one load, by type and id. */
@NullMarked
package dev.defsmith.core.database;

import org.jspecify.annotations.NullMarked;
