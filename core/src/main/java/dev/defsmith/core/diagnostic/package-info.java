/** Faults in content as values: what is wrong, where its author typed it, and how to fix it. */
@NullMarked
package dev.defsmith.core.diagnostic;

import org.jspecify.annotations.NullMarked;
