/** The cost of putting a translated text together. */
@NullMarked
package dev.defsmith.benchmarks.language;

import org.jspecify.annotations.NullMarked;
