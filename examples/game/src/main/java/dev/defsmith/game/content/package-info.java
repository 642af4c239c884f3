/** The game's built-in mod: the def classes that it adds to those of Core. */
@NullMarked
package dev.defsmith.game.content;

import org.jspecify.annotations.NullMarked;
