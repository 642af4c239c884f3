/**
 * Finds mods in folders, archives and on the class path, and puts them and their files in order.
 */
@NullMarked
package dev.defsmith.core.mod;

import org.jspecify.annotations.NullMarked;
