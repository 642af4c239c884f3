package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.Marker;
import dev.defsmith.patches.classfile.Member;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Matches one method of an accessor to the member that it names. */
record AccessCheck(Owner owner, Place place, Method method) {
  static final String ACCESSOR = "dev.defsmith.patches.Accessor";
  private static final String FIELD = ACCESSOR + "$Field";

  Access run() throws Refusal {
    Class<?> accessor = method.getDeclaringClass();
    if (!accessor.isInterface() || accessor.isSealed() || accessor.getInterfaces().length > 0) {
      throw new Refusal(
          PatchFault.Kind.UNLOADABLE,
          accessor.getName() + " cannot be an @Accessor",
          "make it an interface that is not sealed and extends no other");
    }
    Class<?> type = owner.type();
    if (!type.getModule().isOpen(type.getPackageName(), Access.class.getModule())) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          type.getModule() + " does not open " + type.getPackageName(),
          "the game must open that package, or run with --add-opens");
    }
    List<Access> choices =
        Marker.find(place.method().markers(), FIELD) != null ? List.of(field()) : methods();
    List<Access> fitting =
        Fit.best(List.of(method.getParameterTypes()), choices, a -> flow(a).parameterList());
    if (fitting.size() > 1) {
      throw new Refusal(
          PatchFault.Kind.AMBIGUOUS,
          place.name() + " fits several overloads",
          "write " + signatures(fitting));
    } else if (fitting.isEmpty()
        || !method.getReturnType().isAssignableFrom(fitting.get(0).type().returnType())) {
      throw new Refusal(
          PatchFault.Kind.SIGNATURE,
          place.name() + " does not fit " + type.getName() + "." + method.getName(),
          "write " + signatures(choices));
    }
    return fitting.get(0);
  }

  private Access field() throws Refusal {
    Member field = owner.field(method.getName());
    if (method.getReturnType() != void.class) {
      return access(Access.Use.GET, field, "()" + field.descriptor());
    } else if (Modifier.isFinal(field.access())) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          owner.type().getName() + "." + field.name() + " is final, so it cannot be set",
          "patch the methods that read it");
    }
    return access(Access.Use.SET, field, "(" + field.descriptor() + ")V");
  }

  private List<Access> methods() throws Refusal {
    String name = method.getName();
    if (owner.file().methods().stream().noneMatch(member -> member.name().equals(name))
        && owner.file().fields().stream().anyMatch(member -> member.name().equals(name))) {
      throw new Refusal(
          PatchFault.Kind.SIGNATURE,
          owner.type().getName() + "." + name + " is a field, not a method",
          "mark " + name + " with @Accessor.Field");
    }
    List<Access> choices = new ArrayList<>();
    for (Member overload : owner.methods(name)) {
      choices.add(access(Access.Use.CALL, overload, overload.descriptor()));
    }
    return choices;
  }

  private Access access(Access.Use use, Member member, String descriptor) {
    return new Access(method, use, owner.type(), member, owner.resolve("", descriptor));
  }

  private static MethodType flow(Access access) {
    MethodType type = access.type();
    return access.member().isStatic() ? type : type.insertParameterTypes(0, access.owner());
  }

  private String signatures(List<Access> choices) {
    return choices.stream()
        .map(a -> JavaText.abstractMethod(method.getName(), flow(a), !a.member().isStatic()))
        .collect(Collectors.joining(" or "));
  }
}
