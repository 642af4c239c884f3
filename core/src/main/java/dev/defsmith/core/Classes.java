package dev.defsmith.core;

import dev.defsmith.core.code.CodeOptions;
import dev.defsmith.core.code.ModCode;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.type.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code of a mod list and the types in it, which later runs share while only XML changes. */
final class Classes {
  final ModCode code;
  final Types types;
  final Diagnostics faults = new Diagnostics();
  private final List<Object> basis;
  private final int faultsOnOpening;

  /**
   * @param active the code that is running, whose unchanged classes must stay
   */
  Classes(ModList mods, Settings settings, @Nullable ModCode active) {
    CodeOptions options = new CodeOptions(settings.refuseCode(), Content.class);
    code = active == null ? ModCode.open(mods, options, faults) : active.reopen(mods, faults);
    types = new Types(mods, code::classes, code::isIncomplete);
    basis = basis(mods);
    faultsOnOpening = faults.list().size();
  }

  /** A class's fault is found when XML first names it, and must go when XML no longer does. */
  boolean serve(ModList mods) {
    return faults.list().size() == faultsOnOpening && basis.equals(basis(mods));
  }

  /** All that the classes and the meaning of their names depend on. */
  private static List<Object> basis(ModList mods) {
    List<Object> basis = new ArrayList<>();
    for (Mod mod : mods.mods()) {
      basis.add(mod.id());
      basis.add(mod.classLoader());
      mods.dependencies(mod).forEach(dependency -> basis.add(dependency.id()));
      for (Kind kind : List.of(Kind.JAR, Kind.LIB)) {
        basis.add(kind);
        for (ModFile jar : mod.files(kind)) {
          basis.addAll(List.of(jar.name(), jar.stamp().size(), jar.stamp().modified()));
        }
      }
    }
    return basis;
  }
}
