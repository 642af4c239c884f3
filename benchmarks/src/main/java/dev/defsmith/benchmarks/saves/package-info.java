/** Times saving and restoring. */
@NullMarked
package dev.defsmith.benchmarks.saves;

import org.jspecify.annotations.NullMarked;
