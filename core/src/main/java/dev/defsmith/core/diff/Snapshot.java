package dev.defsmith.core.diff;

import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Vocabulary;
import java.util.List;

/** What one load gave, as far as it is compared. */
public record Snapshot(
    ModList mods,
    Vocabulary vocabulary,
    List<ResolvedDef> defs,
    List<OperationResult> operations,
    List<PatchedMethod> methods) {}
