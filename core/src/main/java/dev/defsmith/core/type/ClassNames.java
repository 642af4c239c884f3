package dev.defsmith.core.type;

import com.google.common.collect.Lists;
import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks the names of classes up by the one rule, and words the misses. Safe for threads. */
final class ClassNames {
  private final ModList mods;
  private final ModClasses classes;
  private final Predicate<Mod> isIncomplete;

  ClassNames(ModList mods, ModClasses classes, Predicate<Mod> isIncomplete) {
    this.mods = mods;
    this.classes = classes;
    this.isIncomplete = isIncomplete;
  }

  static String fullName(ModClass type) {
    return type.mod().id() + "." + ClassIndex.nameOf(type);
  }

  /** The class that a name means where any class could stand, with props before their aspect. */
  @Nullable ModClass any(String writer, String name) {
    Lookup<List<ModClass>> lookup =
        mods.resolve(
            writer,
            name,
            (mod, shortName) -> {
              List<ModClass> props = classes.index(mod).propsOf(shortName);
              return props.isEmpty() ? classes.index(mod).named(shortName, type -> true) : props;
            });
    return lookup instanceof Lookup.Found<List<ModClass>> found ? found.value().get(0) : null;
  }

  Answer<ModClass> defType(String writer, String name) {
    Answer<ModClass> answer = find(writer, name, type -> type.isSubtypeOf(Def.class));
    if (answer != null) {
      return answer;
    }
    return any(writer, name) != null
        ? Answer.refused(
            TypeFault.UNKNOWN_DEF_TYPE,
            name + " is a class, but not a def type",
            () -> "only a class that implements Def can stand directly in <Defs>")
        : Answer.refused(
            TypeFault.UNKNOWN_DEF_TYPE,
            "there is no def type <" + name + ">",
            () -> help(writer, name, classes.concreteSubtypes(Def.class)));
  }

  Answer<ModClass> concrete(String writer, String name, Class<?> base) {
    Answer<ModClass> answer = find(writer, name, t -> t.isConcrete() && t.isSubtypeOf(base));
    if (answer != null) {
      return answer;
    }
    ModClass other = any(writer, name);
    if (other == null) {
      return Answer.refused(
          TypeFault.UNKNOWN_CLASS,
          "there is no class " + Words.quote(name),
          () -> help(writer, name, fitting(base)));
    }
    String why = other.isSubtypeOf(base) ? "abstract" : "not " + Words.a(ObjectType.nameOf(base));
    return Answer.refused(
        TypeFault.WRONG_CLASS,
        name + " is " + why,
        () -> offer(Lists.transform(fitting(base), ClassNames::fullName)));
  }

  /** The concrete classes that extend a type, less the defs if it is none. */
  private List<ModClass> fitting(Class<?> base) {
    boolean isDef = Def.class.isAssignableFrom(base);
    return classes.concreteSubtypes(base).stream()
        .filter(type -> isDef || !type.isSubtypeOf(Def.class))
        .toList();
  }

  /** Null if the name is missing for certain. */
  private @Nullable Answer<ModClass> find(String writer, String name, Predicate<ModClass> fits) {
    Lookup<List<ModClass>> lookup =
        mods.resolve(writer, name, (mod, shortName) -> classes.index(mod).named(shortName, fits));
    if (lookup instanceof Lookup.Found<List<ModClass>> found) {
      List<ModClass> twins = found.value();
      return twins.size() == 1
          ? Answer.of(twins.get(0))
          : Answer.refused(
              TypeFault.AMBIGUOUS_CLASS,
              name + " could be " + Words.oneOf(Lists.transform(twins, ModClass::name)),
              () -> found.mod() + " must give these classes different simple names");
    }
    if (lookup instanceof Lookup.Ambiguous<List<ModClass>> ambiguous) {
      return Answer.refused(
          TypeFault.AMBIGUOUS_CLASS, "several mods have a class " + name, ambiguous::help);
    }
    Lookup<Mod> unread =
        mods.resolve(writer, name, (mod, any) -> mods.find(mod).filter(isIncomplete).orElse(null));
    return unread instanceof Lookup.Missing ? null : Answer.silent();
  }

  private String help(String writer, String name, List<ModClass> fitting) {
    Map<String, Set<String>> names = new HashMap<>();
    for (ModClass type : fitting) {
      boolean isProps = name.equals(type.simpleName()) && !name.equals(ClassIndex.nameOf(type));
      if (isProps || name.equals(type.mod().id() + "." + type.simpleName())) {
        return "name the aspect, not its props: " + fullName(type);
      } else if (name.equals(type.name())) {
        return "name a class by its mod, not its package: " + fullName(type);
      }
      names.computeIfAbsent(type.mod().id(), mod -> new HashSet<>()).add(ClassIndex.nameOf(type));
    }
    String help = mods.helpForMissing(writer, name, mod -> names.getOrDefault(mod, Set.of()));
    return help.isEmpty() ? offer(Lists.transform(fitting, ClassNames::fullName)) : help;
  }

  static String offer(List<String> fitting) {
    return fitting.isEmpty()
        ? "no active mod has a class that fits here"
        : "use " + Words.oneOf(fitting.stream().sorted().toList());
  }
}
