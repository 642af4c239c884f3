/** Lays each def over its parents and merges keyed list items, in either dialect. */
@NullMarked
package dev.defsmith.core.inherit;

import org.jspecify.annotations.NullMarked;
