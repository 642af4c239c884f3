package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Patch;
import java.util.function.Consumer;

/** A patch as one patcher applies it. */
record Applied(Patch patch, int loadOrder, Consumer<PatchFailure> listener) {}
