package dev.defsmith.defs.save;

import dev.defsmith.core.mod.ModList;
import java.util.List;

/**
 * A mod as a save lists it.
 *
 * @param version empty if it has none
 */
public record SavedMod(String id, String name, String version) {
  static List<SavedMod> of(ModList mods) {
    return mods.mods().stream()
        .map(mod -> new SavedMod(mod.id(), mod.name(), mod.version()))
        .toList();
  }

  @Override
  public String toString() {
    return version.isEmpty() ? name : name + " " + version;
  }
}
