package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.patches.classfile.ClassFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;

/** Lists the classes of a built-in mod by their file names alone. */
final class BuiltInClasses {
  private BuiltInClasses() {}

  static List<ModClass> of(Mod mod, ClassLoader loader, Diagnostics out) {
    ModClass.Home home = new ModClass.Home(mod, loader, new LinkedHashMap<>(), out);
    for (ModFile file : mod.files(ModFile.Kind.CLASS)) {
      if (Jar.isClass(file.path()) && ModClass.isNamed(Jar.className(file.path()))) {
        String name = Jar.className(file.path());
        home.classes().put(name, new ModClass(home, name, file::origin, () -> read(file)));
      }
    }
    return List.copyOf(home.classes().values());
  }

  private static ClassFile read(ModFile file) {
    try {
      return ClassFile.read(file.read());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
