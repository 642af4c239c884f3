/** Times validating, binding and linking, apart from the XML stages before them. */
@NullMarked
package dev.defsmith.benchmarks.binding;

import org.jspecify.annotations.NullMarked;
