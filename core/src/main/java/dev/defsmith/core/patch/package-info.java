/**
 * Applies the XML patch operations of all mods in order, records what each did, and explains each
 * failure.
 */
@NullMarked
package dev.defsmith.core.patch;

import org.jspecify.annotations.NullMarked;
