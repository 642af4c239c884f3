package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.ClassFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The patches and accessors of one mod, checked. Checking loads the classes that take part, but
 * initialises none, so it runs no code of the mod or the game.
 *
 * @param faults if there is one, none of the patches can be applied
 */
public record PatchSet(
    String mod, List<Patch> patches, List<Access> accesses, List<PatchFault> faults) {
  private static final int PARALLEL_FROM = 100;

  /**
   * Checks all that a mod's classes hold.
   *
   * @param loader sees the mod's classes and their targets
   * @param classes see {@link ClassFile#loadable}
   */
  public static PatchSet check(String mod, ClassLoader loader, List<ClassFile> classes) {
    Map<String, Owner> owners = new ConcurrentHashMap<>();
    // Most of the time goes into loading and verifying classes, which several threads can share.
    List<Scan> scans =
        (classes.size() < PARALLEL_FROM ? classes.stream() : classes.parallelStream())
            .map(file -> Scan.of(mod, loader, file, owners))
            .toList();
    List<Patch> patches = new ArrayList<>();
    List<Access> accesses = new ArrayList<>();
    List<PatchFault> faults = new ArrayList<>();
    for (Scan scan : scans) {
      patches.addAll(scan.patches);
      accesses.addAll(scan.accesses);
      faults.addAll(scan.faults);
    }
    return new PatchSet(mod, List.copyOf(patches), List.copyOf(accesses), List.copyOf(faults));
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
