/** Why each value of one def is what it is, and what refers to the def. */
@NullMarked
package dev.defsmith.core.explain;

import org.jspecify.annotations.NullMarked;
