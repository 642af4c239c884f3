package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.Member;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import net.bytebuddy.jar.asm.Type;

/** Writes methods and signatures as their author would type them. */
final class JavaText {
  /** The most values that a ready-made {@code Original} takes. */
  private static final int READY_MADE = 6;

  private JavaText() {}

  static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
  }

  static String method(String owner, String name, String descriptor) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      parameters.add(simpleName(parameter.getClassName()));
    }
    return (name.equals(Member.CONSTRUCTOR) ? "new " + owner : owner + "." + name) + parameters;
  }

  /** The signature that a patch of this kind must have at a site. */
  static String patch(PatchKind kind, String name, Site site) {
    MethodType type = site.type();
    List<String> parameters = parameters(type, site.hasReceiver());
    String tail = "";
    if (kind == PatchKind.AFTER && type.returnType() != void.class) {
      parameters.add(0, name(type.returnType()) + " result");
    } else if (kind.wraps() && type.parameterCount() <= READY_MADE) {
      parameters.add(readyMade(type) + " original");
    } else if (kind.wraps()) {
      tail = " with interface Original { " + declare(type.returnType(), "call", parameters) + "; }";
      parameters.add("Original original");
    }
    Class<?> result = kind == PatchKind.BEFORE ? void.class : type.returnType();
    return "static " + declare(result, name, parameters) + tail;
  }

  /** The signature of an interface's method that passes on these values. */
  static String abstractMethod(String name, MethodType type, boolean hasReceiver) {
    return declare(type.returnType(), name, parameters(type, hasReceiver));
  }

  private static String declare(Class<?> result, String name, List<String> parameters) {
    return name(result) + " " + name + "(" + String.join(", ", parameters) + ")";
  }

  private static List<String> parameters(MethodType type, boolean hasReceiver) {
    List<String> parameters = new ArrayList<>();
    for (Class<?> parameter : type.parameterList()) {
      int number = parameters.size() + (hasReceiver ? 0 : 1);
      parameters.add(name(parameter) + (number == 0 ? " self" : " arg" + number));
    }
    return parameters;
  }

  private static String readyMade(MethodType type) {
    StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (Class<?> parameter : type.wrap().parameterList()) {
      arguments.add(name(parameter));
    }
    if (type.returnType() == void.class) {
      return "VoidOriginal" + type.parameterCount() + arguments;
    }
    return "Original" + type.parameterCount() + arguments.add(name(type.wrap().returnType()));
  }

  private static String name(Class<?> type) {
    return simpleName(type.getTypeName());
  }
}
