package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.ClassFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The patches and accessors of one mod, checked. Checking loads the classes that take part, but
 * initialises none, so it runs no code of the mod or the game.
 *
 * @param faults if there is one, none of the patches can be applied
 */
public record PatchSet(
    String mod, List<Patch> patches, List<Access> accesses, List<PatchFault> faults) {

  /**
   * Checks all that a mod's classes hold.
   *
   * @param loader sees the mod's classes and their targets
   * @param classes see {@link ClassFile#loadable}
   */
  public static PatchSet check(String mod, ClassLoader loader, List<ClassFile> classes) {
    Scan scan = new Scan(mod, loader);
    for (ClassFile file : classes) {
      scan.add(file);
    }
    return new PatchSet(
        mod, List.copyOf(scan.patches), List.copyOf(scan.accesses), List.copyOf(scan.faults));
  }

  /** Checks what some loaded classes hold. The loader of the first must see the others. */
  public static PatchSet of(String mod, Class<?> first, Class<?>... others) {
    List<ClassFile> files = new ArrayList<>(List.of(fileOf(first)));
    for (Class<?> other : others) {
      files.add(fileOf(other));
    }
    return check(mod, first.getClassLoader(), files);
  }

  private static ClassFile fileOf(Class<?> type) {
    return ClassFile.of(type)
        .orElseThrow(() -> new IllegalArgumentException(type + " has no class file"));
  }
}
