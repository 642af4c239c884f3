package dev.defsmith.game.content;

import dev.defsmith.core.mod.BuiltInMod;

/** Makes this package the mod {@code Game}, whose files are the resources under mod-files. */
public final class GameMod implements BuiltInMod {}
