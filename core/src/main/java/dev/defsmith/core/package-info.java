/**
 * The loader API: start at {@link dev.defsmith.core.Defsmith}. Each stage that it runs is one
 * package below this.
 */
@NullMarked
package dev.defsmith.core;

import org.jspecify.annotations.NullMarked;
