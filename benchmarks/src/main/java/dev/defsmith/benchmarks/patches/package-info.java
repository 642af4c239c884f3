/** What a method patch costs: on each call, and in a fresh process. */
@NullMarked
package dev.defsmith.benchmarks.patches;

import org.jspecify.annotations.NullMarked;
