/** The files under the mods' {@code Assets/} folders, as one tree in which later mods win. */
@NullMarked
package dev.defsmith.core.asset;

import org.jspecify.annotations.NullMarked;
