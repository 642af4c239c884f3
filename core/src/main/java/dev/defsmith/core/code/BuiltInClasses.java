package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.patches.classfile.ClassFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lists the classes of a built-in mod by their file names alone. */
final class BuiltInClasses {
  private BuiltInClasses() {}

  static List<ModClass> of(Mod mod, ClassLoader loader, Diagnostics out) {
    ModClass.Home home = new ModClass.Home(mod, loader, new AtomicBoolean(), out);
    for (ModFile file : mod.files(ModFile.Kind.CLASS)) {
      if (Jar.isClass(file.path())) {
        home.add(Jar.className(file.path()), file::origin, () -> read(file));
      }
    }
    return home.list();
  }

  private static ClassFile read(ModFile file) {
    try {
      return ClassFile.read(file.read());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
