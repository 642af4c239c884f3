/**
 * The code of mods: their class loaders, their classes, their method patches, and starting them.
 */
@NullMarked
package dev.defsmith.core.code;

import org.jspecify.annotations.NullMarked;
