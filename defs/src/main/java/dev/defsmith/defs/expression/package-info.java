/**
 * The expression language: infix and prefix text, type-checked at load into trees that run without
 * allocating. It knows numbers and conditions; other packages add variables, types and functions.
 */
@NullMarked
package dev.defsmith.defs.expression;

import org.jspecify.annotations.NullMarked;
