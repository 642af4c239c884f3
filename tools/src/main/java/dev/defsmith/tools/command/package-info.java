/** One class for each command. A command only prints what the loader knows. */
@NullMarked
package dev.defsmith.tools.command;

import org.jspecify.annotations.NullMarked;
