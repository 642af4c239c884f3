/**
 * Puts checked patches into running classes, and takes them out again. {@code Patcher} is the entry
 * point.
 */
@NullMarked
package dev.defsmith.patches.weave;

import org.jspecify.annotations.NullMarked;
