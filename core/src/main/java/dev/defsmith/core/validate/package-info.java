/** Checks resolved defs against the XSD that is generated from their classes. */
@NullMarked
package dev.defsmith.core.validate;

import org.jspecify.annotations.NullMarked;
