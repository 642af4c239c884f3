package bakery;

import dev.defsmith.core.mod.BuiltInMod;

/** Makes this package and its mod-files the game's own mod. */
public final class BakeryMod implements BuiltInMod {}
