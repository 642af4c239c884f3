/** The built-in mod Core: the standard def types, and the rules behind them. */
@NullMarked
package dev.defsmith.defs;

import org.jspecify.annotations.NullMarked;
