package dev.defsmith.core.type;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The classes of all active mods, in load order. Safe for threads. */
final class ModClasses {
  private final ModList mods;
  private final Function<Mod, List<ModClass>> classes;
  private final Map<String, ClassIndex> indexes = new ConcurrentHashMap<>();
  private final Map<Class<?>, List<ModClass>> subtypes = new ConcurrentHashMap<>();
  private final Map<Class<?>, Optional<ModClass>> owners = new ConcurrentHashMap<>();

  ModClasses(ModList mods, Function<Mod, List<ModClass>> classes) {
    this.mods = mods;
    this.classes = classes;
  }

  ClassIndex index(String mod) {
    return indexes.computeIfAbsent(
        mod, id -> new ClassIndex(classes.apply(mods.find(id).orElseThrow())));
  }

  List<ModClass> matching(Predicate<ModClass> test) {
    List<ModClass> found = new ArrayList<>();
    for (Mod mod : mods.mods()) {
      for (ModClass type : index(mod.id()).all()) {
        if (test.test(type)) {
          found.add(type);
        }
      }
    }
    return found;
  }

  /** Those that extend a type, abstract ones too. */
  List<ModClass> subtypes(Class<?> base) {
    return subtypes.computeIfAbsent(base, unused -> matching(type -> type.isSubtypeOf(base)));
  }

  List<ModClass> concreteSubtypes(Class<?> base) {
    return subtypes(base).stream().filter(ModClass::isConcrete).toList();
  }

  /** The one that a loaded class came from, if any. */
  Optional<ModClass> owner(Class<?> type) {
    Optional<ModClass> known = owners.get(type);
    return known != null ? known : owners.computeIfAbsent(type, this::findOwner);
  }

  private Optional<ModClass> findOwner(Class<?> type) {
    for (Mod mod : mods.mods()) {
      for (ModClass found : index(mod.id()).withSimpleName(type.getSimpleName())) {
        if (found.name().equals(type.getName()) && found.load() == type) {
          return Optional.of(found);
        }
      }
    }
    return Optional.empty();
  }
}
