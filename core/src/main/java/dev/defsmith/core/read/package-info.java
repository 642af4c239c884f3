/** Reads the XML files of all mods on both cores, and gives each def its full id. */
@NullMarked
package dev.defsmith.core.read;

import org.jspecify.annotations.NullMarked;
