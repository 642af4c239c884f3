package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.classfile.Marker;
import dev.defsmith.patches.classfile.Member;
import java.lang.reflect.MalformedParameterizedTypeException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.bytebuddy.jar.asm.Type;

/** Goes through one class of a mod, and loads it only if it has a patch or is an accessor. */
final class Scan {
  final List<Patch> patches = new ArrayList<>();
  final List<Access> accesses = new ArrayList<>();
  final List<PatchFault> faults = new ArrayList<>();

  private final String mod;
  private final ClassLoader loader;
  private final Map<String, Owner> owners;
  private final Map<String, Method> reflected = new HashMap<>();
  private final Set<String> reported = new HashSet<>();

  private Scan(String mod, ClassLoader loader, Map<String, Owner> owners) {
    this.owners = owners;
    this.mod = mod;
    this.loader = loader;
  }

  /**
   * @param owners the targets that the mod's classes have named so far
   */
  static Scan of(String mod, ClassLoader loader, ClassFile file, Map<String, Owner> owners) {
    Scan scan = new Scan(mod, loader, owners);
    scan.run(file);
    return scan;
  }

  private void run(ClassFile file) {
    Marker accessor = Marker.find(file.markers(), AccessCheck.ACCESSOR);
    for (Member method : file.methods()) {
      Place place = new Place(mod, file, method);
      try {
        if (accessor != null && !method.hasBody()) {
          accesses.add(new AccessCheck(owner(accessor), place, reflect(place)).run());
        }
        for (Marker marker : method.markers()) {
          PatchKind kind = PatchKind.of(marker.type());
          if (kind != null && !method.isSynthetic()) {
            patches.add(check(kind, marker, place));
          }
        }
      } catch (Refusal refusal) {
        report(refusal.at(place));
      } catch (ClassNotFoundException
          | LinkageError
          | TypeNotPresentException
          | MalformedParameterizedTypeException
          | SecurityException e) {
        report(Refusal.unloadable(file.name(), e).at(place));
      }
    }
  }

  private void report(PatchFault fault) {
    // A class that cannot be linked fails in the same way for each of its methods.
    boolean wholeClass =
        fault.kind() == PatchFault.Kind.MISSING_CLASS || fault.kind() == PatchFault.Kind.UNLOADABLE;
    if (!wholeClass || reported.add(fault.message())) {
      faults.add(fault);
    }
  }

  private Patch check(PatchKind kind, Marker marker, Place place)
      throws Refusal, ClassNotFoundException {
    if (!place.method().isStatic()) {
      throw new Refusal(
          PatchFault.Kind.NOT_STATIC,
          kind + " " + place.method().name() + " is not static",
          "make it static; the patched object comes as a parameter");
    }
    List<List<Site>> choices = Sites.named(kind, marker, owner(marker));
    return new PatchCheck(kind, marker, place, reflect(place)).against(choices);
  }

  private Owner owner(Marker marker) throws Refusal {
    String name = Owner.nameIn(marker);
    Owner owner = owners.get(name);
    if (owner == null) {
      owner = Owner.named(name, loader);
      owners.put(name, owner);
    }
    return owner;
  }

  /** Reflection also has the JVM verify the class, so that no such fault waits for a first call. */
  private Method reflect(Place place) throws Refusal, ClassNotFoundException {
    if (reflected.isEmpty()) {
      for (Method method : Class.forName(place.file().name(), false, loader).getDeclaredMethods()) {
        reflected.put(method.getName() + Type.getMethodDescriptor(method), method);
      }
    }
    Method method = reflected.get(place.method().name() + place.method().descriptor());
    if (method == null) {
      throw new Refusal(
          PatchFault.Kind.UNLOADABLE,
          place.file().name() + " is hidden by another class of that name",
          "move it to a package of the mod's own");
    }
    return method;
  }
}
