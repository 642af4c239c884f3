package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The code of a list of mods. Opening it runs none. */
public final class ModCode {
  private final Map<String, ModJars> opened = new ConcurrentHashMap<>();
  private final boolean refused;
  private final Diagnostics out;

  private ModCode(boolean refused, Diagnostics out) {
    this.refused = refused;
    this.out = out;
  }

  /** Reads the mods' JARs. */
  public static ModCode open(ModList mods, CodeOptions options, Diagnostics out) {
    ModCode code = new ModCode(options.refuse(), out);
    ClassLoader game = ModCode.class.getClassLoader();
    for (Mod mod : mods.mods()) {
      game = mod.classLoader().orElse(game);
    }
    for (Mod mod : mods.mods()) {
      if (code.isRefused(mod)) {
        out.add(
            CodeFault.CODE_REFUSED.at(
                Severity.NOTE,
                ModJars.files(mod).get(0).origin(),
                "code is refused, so the JARs of "
                    + mod
                    + " are not opened, and what uses their classes is not checked"));
      } else if (!ModJars.files(mod).isEmpty()) {
        code.opened.put(mod.id(), new ModJars(mod, mods, game, code.opened, out));
      }
    }
    return code;
  }

  /** The named classes of a mod in a stable order, without those that need an absent mod. */
  public List<ModClass> classes(Mod mod) {
    if (mod.isBuiltIn()) {
      return BuiltInClasses.of(mod, mod.classLoader().orElseThrow(), out);
    }
    ModJars jars = opened.get(mod.id());
    return jars == null ? List.of() : jars.classes();
  }

  /** Whether a mod has JARs that were not opened because code is refused. */
  public boolean isRefused(Mod mod) {
    return refused && !ModJars.files(mod).isEmpty();
  }

  /** Whether a mod's classes are unknown, for a reason that has been reported. */
  public boolean isIncomplete(Mod mod) {
    ModJars jars = opened.get(mod.id());
    return jars == null ? isRefused(mod) : !jars.isComplete();
  }
}
