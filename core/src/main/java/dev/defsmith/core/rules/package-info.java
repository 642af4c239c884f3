/** Designers' own checks from Rules/*.xml, run on the resolved defs of all mods. */
@NullMarked
package dev.defsmith.core.rules;

import org.jspecify.annotations.NullMarked;
