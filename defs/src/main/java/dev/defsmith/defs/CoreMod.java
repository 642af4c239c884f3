package dev.defsmith.defs;

import dev.defsmith.core.mod.BuiltInMod;

/** Marks this package, with the XML under {@code mod-files}, as a built-in mod. */
public final class CoreMod implements BuiltInMod {}
