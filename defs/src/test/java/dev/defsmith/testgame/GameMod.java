package dev.defsmith.testgame;

import dev.defsmith.core.mod.BuiltInMod;

/** The classes that a game adds to Core's, as a built-in mod of the tests. */
public final class GameMod implements BuiltInMod {}
