/** The entry point of the command line. */
@NullMarked
package dev.defsmith.tools;

import org.jspecify.annotations.NullMarked;
