/**
 * Who wrote each value of a def and what it replaced, worked out on demand from the record of
 * edits.
 */
@NullMarked
package dev.defsmith.core.history;

import org.jspecify.annotations.NullMarked;
