/** The classes behind the names in XML: def types, and what {@code Class} can name. */
@NullMarked
package dev.defsmith.core.type;

import org.jspecify.annotations.NullMarked;
