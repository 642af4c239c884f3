package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.Marker;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches one patch's signature to the sites that its annotation names. */
record PatchCheck(PatchKind kind, Marker marker, Place place, Method method) {

  Patch against(List<List<Site>> choices) throws Refusal {
    List<Site> sites = choose(choices);
    Site site = sites.get(0);
    if (site.point() == Site.Point.BODY && !site.host().hasBody()) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          site + " is abstract or native, so it has no body to patch",
          "patch a class that implements it, or use @WrapCall in a method that calls it");
    }
    if (!returnsRightly(site.type().returnType())) {
      throw wrongSignature(
          "the return type of " + name() + " does not fit " + site, List.of(sites));
    }
    Method original = kind.wraps() ? OriginalMethod.of(method, site.type()) : null;
    if (kind.wraps() && original == null) {
      throw wrongSignature(
          "the last parameter of " + name() + " is no functional interface that fits " + site,
          List.of(sites));
    }
    return new Patch(
        kind,
        place,
        method,
        original,
        occurrences(sites),
        marker.number("priority"),
        marker.texts("before"),
        marker.texts("after"));
  }

  private List<Site> choose(List<List<Site>> choices) throws Refusal {
    List<Class<?>> declared = List.of(method.getParameterTypes());
    List<List<Site>> fitting = List.of();
    if (!kind.wraps() || !declared.isEmpty()) {
      declared = declared.subList(0, declared.size() - (kind.wraps() ? 1 : 0));
      fitting = Fit.best(declared, choices, this::expected);
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    } else if (fitting.size() > 1) {
      throw new Refusal(
          PatchFault.Kind.AMBIGUOUS,
          name() + " fits " + list(fitting, " and "),
          kind == PatchKind.WRAP_CALL
              ? "choose with parameters = {...} or callType = ... in the annotation"
              : "give its parameters the exact types of the one that you mean");
    }
    Class<?> copy = copyAmong(declared, choices);
    if (copy != null) {
      throw new Refusal(
          PatchFault.Kind.SIGNATURE,
          name() + " takes its mod's own copy of " + copy.getName() + ", not its target's",
          "leave that class out of the mod, or declare the parameter as Object");
    }
    throw wrongSignature(
        "the parameters of " + name() + " do not fit " + list(choices, " or "), choices);
  }

  private List<Class<?>> expected(List<Site> choice) {
    MethodType type = choice.get(0).type();
    List<Class<?>> expected = new ArrayList<>(type.parameterList());
    if (kind == PatchKind.AFTER && type.returnType() != void.class) {
      expected.add(0, type.returnType());
    }
    return expected;
  }

  /** A declared type that differs from the target's only by its class loader. */
  private @Nullable Class<?> copyAmong(List<Class<?>> declared, List<List<Site>> choices) {
    for (List<Site> choice : choices) {
      for (Class<?> real : expected(choice)) {
        if (declared.stream()
            .anyMatch(own -> own != real && own.getName().equals(real.getName()))) {
          return real;
        }
      }
    }
    return null;
  }

  private boolean returnsRightly(Class<?> real) {
    if (!kind.wraps() && method.getReturnType() == void.class) {
      return true;
    }
    return kind != PatchKind.BEFORE
        && Fit.returns(method.getReturnType(), real, marker.has("typeName"));
  }

  private List<Site> occurrences(List<Site> sites) throws Refusal {
    int wanted = marker.number("occurrence");
    if (wanted < 0 || wanted > sites.size()) {
      throw new Refusal(
          PatchFault.Kind.MISSING_MEMBER,
          "there is no occurrence " + wanted + " of the call to " + marker.text("call"),
          "count from 1 to " + sites.size() + ", or leave occurrence out to wrap them all");
    }
    return wanted == 0 ? List.copyOf(sites) : List.of(sites.get(wanted - 1));
  }

  private Refusal wrongSignature(String reason, List<List<Site>> choices) {
    String right =
        choices.stream()
            .map(choice -> JavaText.patch(kind, method.getName(), choice.get(0)))
            .distinct()
            .collect(Collectors.joining(" or "));
    return new Refusal(PatchFault.Kind.SIGNATURE, reason, "write " + right);
  }

  private String name() {
    return kind + " " + method.getName();
  }

  private static String list(List<List<Site>> choices, String word) {
    return choices.stream().map(sites -> sites.get(0).toString()).collect(Collectors.joining(word));
  }
}
