package dev.defsmith.core;

import dev.defsmith.core.language.LanguageOptions;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.patches.weave.PatchFailure;
import java.util.function.Consumer;

/** What a {@link Loader} was told, fixed for a load and its reloads. */
record Settings(
    Discovery discovery,
    LanguageOptions languages,
    boolean refuseCode,
    boolean dropFaultyMods,
    Consumer<Progress> progress,
    Consumer<PatchFailure> patchFailures) {}
