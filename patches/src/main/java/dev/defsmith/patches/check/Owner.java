package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.classfile.Marker;
import dev.defsmith.patches.classfile.Member;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A class that a patch or an accessor names: loaded, but not initialised. */
record Owner(Class<?> type, ClassFile file) {

  /** The name that an annotation gives, by its {@code type} or its {@code typeName}. */
  static String nameIn(Marker marker) throws Refusal {
    if (marker.has("type") == marker.has("typeName")) {
      throw new Refusal(
          PatchFault.Kind.AMBIGUOUS,
          "the annotation must name exactly one class",
          "write either type = Shop.class or typeName = \"game.Shop\"");
    }
    return marker.text(marker.has("type") ? "type" : "typeName");
  }

  static Owner named(String name, ClassLoader loader) throws Refusal {
    Class<?> type = load(name, loader);
    if (isJdk(type)) {
      throw unpatchable(name + " belongs to the JDK, whose classes are closed to mods");
    }
    Optional<ClassFile> file = ClassFile.of(type);
    if (file.isEmpty()) {
      throw unpatchable(name + " has no class file that can be read");
    }
    return new Owner(type, file.get());
  }

  static Refusal unpatchable(String reason) {
    return new Refusal(
        PatchFault.Kind.UNPATCHABLE, reason, "use @WrapCall in the game's method that calls it");
  }

  private static Class<?> load(String name, ClassLoader loader) throws Refusal {
    // A nested class may be written with dots, as in source code.
    StringBuilder binary = new StringBuilder(name);
    while (true) {
      try {
        return Class.forName(binary.toString(), false, loader);
      } catch (ClassNotFoundException e) {
        int dot = binary.lastIndexOf(".");
        if (dot < 0) {
          throw Refusal.missingClass(name);
        }
        binary.setCharAt(dot, '$');
      } catch (LinkageError | SecurityException e) {
        throw Refusal.unloadable(name, e);
      }
    }
  }

  private static boolean isJdk(Class<?> type) {
    String module = type.getModule().getName();
    return type.getClassLoader() == null
        || (module != null && (module.startsWith("java.") || module.startsWith("jdk.")));
  }

  /** The methods of that name that its source declares: at least one. */
  List<Member> methods(String name) throws Refusal {
    return members(name, false);
  }

  Member field(String name) throws Refusal {
    return members(name, true).get(0);
  }

  private List<Member> members(String name, boolean fields) throws Refusal {
    List<Member> found = named(name, file, fields);
    if (!found.isEmpty()) {
      return found;
    }
    String what = (fields ? "field " : "method ") + name;
    Class<?> declarer = declarer(type, name, fields);
    if (declarer != null) {
      throw new Refusal(
          PatchFault.Kind.INHERITED_MEMBER,
          type.getName() + " only inherits the " + what + " from " + declarer.getName(),
          isJdk(declarer)
              ? "that class belongs to the JDK, so use @WrapCall in a method that calls it"
              : "name " + declarer.getSimpleName() + " as the type, and test self with instanceof");
    }
    Set<String> declared = new TreeSet<>();
    for (Member member : fields ? file.fields() : file.methods()) {
      if (!member.isSynthetic() && !member.name().equals("<clinit>")) {
        declared.add(member.name());
      }
    }
    throw Refusal.missingMember(type.getName() + " has no " + what, name, declared);
  }

  private static List<Member> named(String name, ClassFile file, boolean fields) {
    List<Member> found = new ArrayList<>();
    for (Member member : fields ? file.fields() : file.methods()) {
      if (member.name().equals(name) && !member.isSynthetic()) {
        found.add(member);
      }
    }
    return found;
  }

  private static @Nullable Class<?> declarer(Class<?> type, String name, boolean fields) {
    if (ClassFile.of(type).filter(file -> !named(name, file, fields).isEmpty()).isPresent()) {
      return type;
    }
    Class<?> found =
        type.getSuperclass() == null ? null : declarer(type.getSuperclass(), name, fields);
    for (Class<?> implemented : type.getInterfaces()) {
      found = found != null ? found : declarer(implemented, name, fields);
    }
    return found;
  }

  /**
   * The types in a descriptor as this class sees them.
   *
   * @param receiver the descriptor of a type to put first, or empty
   * @throws TypeNotPresentException if one of them is missing
   */
  MethodType resolve(String receiver, String descriptor) {
    return MethodType.fromMethodDescriptorString(
        "(" + receiver + descriptor.substring(1), type.getClassLoader());
  }

  /** What {@link #resolve} needs as the receiver of one of this class's members. */
  String receiverOf(Member member) {
    return member.isStatic() ? "" : type.descriptorString();
  }
}
