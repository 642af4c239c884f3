/**
 * A small tactics room on libGDX. {@link dev.defsmith.game.Session} is all that talks to the rules.
 */
@NullMarked
package dev.defsmith.game;

import org.jspecify.annotations.NullMarked;
