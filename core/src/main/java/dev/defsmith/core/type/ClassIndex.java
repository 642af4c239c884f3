package dev.defsmith.core.type;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.schemas.AspectClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The classes of one mod by their short names in XML. It loads none of them. */
final class ClassIndex {
  private final List<ModClass> classes;
  private final Map<String, List<ModClass>> bySimpleName = new HashMap<>();
  private @Nullable Map<String, List<ModClass>> byAspectName;

  ClassIndex(List<ModClass> classes) {
    this.classes = classes;
    for (ModClass type : classes) {
      bySimpleName.computeIfAbsent(type.simpleName(), name -> new ArrayList<>(1)).add(type);
    }
  }

  /** The class's own simple name, or that of the aspect whose props it is. */
  static String nameOf(ModClass type) {
    String aspect = type.annotationClass(AspectClass.class);
    return aspect == null
        ? type.simpleName()
        : aspect.substring(Math.max(aspect.lastIndexOf('.'), aspect.lastIndexOf('$')) + 1);
  }

  List<ModClass> all() {
    return classes;
  }

  List<ModClass> withSimpleName(String name) {
    return bySimpleName.getOrDefault(name, List.of());
  }

  /** The classes that a name means and that pass a test, or null if there are none. */
  @Nullable List<ModClass> named(String name, Predicate<ModClass> test) {
    List<ModClass> found = new ArrayList<>(1);
    for (ModClass type : withSimpleName(name)) {
      if (nameOf(type).equals(name) && test.test(type)) {
        found.add(type);
      }
    }
    if (found.isEmpty()) {
      found.addAll(propsOf(name));
      found.removeIf(test.negate());
    }
    return found.isEmpty() ? null : found;
  }

  /** The props classes of the aspects of that name. The first call reads every class file. */
  synchronized List<ModClass> propsOf(String aspect) {
    if (byAspectName == null) {
      byAspectName = new HashMap<>();
      for (ModClass type : classes) {
        if (type.hasAnnotation(AspectClass.class)) {
          byAspectName.computeIfAbsent(nameOf(type), name -> new ArrayList<>(1)).add(type);
        }
      }
    }
    return byAspectName.getOrDefault(aspect, List.of());
  }
}
