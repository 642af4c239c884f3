/** What changes from one load to another: mods, defs field by field, and patches. */
@NullMarked
package dev.defsmith.core.diff;

import org.jspecify.annotations.NullMarked;
