/**
 * What the author of a method patch uses: the annotations, and ready-made types for the original.
 */
@NullMarked
package dev.defsmith.patches;

import org.jspecify.annotations.NullMarked;
