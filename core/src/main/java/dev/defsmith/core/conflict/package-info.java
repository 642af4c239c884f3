/** Finds the values, defs and methods on which mods disagree, and says what decided. */
@NullMarked
package dev.defsmith.core.conflict;

import org.jspecify.annotations.NullMarked;
