/** The immutable XML tree in which every node knows its origin, with its reader and writer. */
@NullMarked
package dev.defsmith.core.xml;

import org.jspecify.annotations.NullMarked;
