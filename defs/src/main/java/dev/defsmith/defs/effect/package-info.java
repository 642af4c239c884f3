/** The general effects. Each is a small immutable class, as a mod's own would be. */
@NullMarked
package dev.defsmith.defs.effect;

import org.jspecify.annotations.NullMarked;
