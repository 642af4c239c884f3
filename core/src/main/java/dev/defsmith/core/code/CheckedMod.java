package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.patches.check.PatchSet;
import java.util.List;

/** What a mod does when it is activated. */
record CheckedMod(ModJars jars, PatchSet patches, List<Hook> start, List<Hook> stop) {

  /** Faults of its hooks are reported. Those of its patches are left in {@link #patches}. */
  static CheckedMod of(ModJars jars, Class<?> context, Diagnostics out) {
    return new CheckedMod(
        jars,
        PatchSet.check(jars.id(), jars.loader(), jars.classFiles()),
        Hook.find(OnStart.class, jars, context, out),
        Hook.find(OnStop.class, jars, context, out));
  }

  static List<PatchSet> patchesOf(List<CheckedMod> mods) {
    return mods.stream().map(CheckedMod::patches).toList();
  }
}
