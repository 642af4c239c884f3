package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.patches.classfile.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** One reading of a mod's JARs, with the class loader that serves them. It can outlive a reload. */
final class ModJars {
  private final String id;
  private final List<ModFile> files;
  private final List<Jar> jars;
  private final boolean complete;
  private final Map<String, Jar> holders = new HashMap<>();
  private final List<ClassFile> held = new ArrayList<>();
  private final List<ClassFile> loadable;
  private final Set<String> visible;
  private final ModClassLoader loader;
  private final AtomicBoolean used = new AtomicBoolean();

  ModJars(Mod mod, ModList mods, ClassLoader game, Diagnostics out) {
    id = mod.id();
    files = files(mod);
    jars = read(mod.files(ModFile.Kind.JAR), out);
    List<Jar> libraries = read(mod.files(ModFile.Kind.LIB), out);
    complete = jars.size() + libraries.size() == files.size();
    for (Jar jar : jars) {
      index(jar, out);
    }
    loadable = ClassFile.loadable(held, mods::isActive);
    visible = visible(mod, mods);
    Set<String> names = new HashSet<>();
    for (ClassFile file : loadable) {
      names.add(file.name());
    }
    loader = new ModClassLoader(id, game, jars, libraries, names);
  }

  /** The JARs and libraries of a mod. */
  static List<ModFile> files(Mod mod) {
    List<ModFile> files = new ArrayList<>(mod.files(ModFile.Kind.JAR));
    files.addAll(mod.files(ModFile.Kind.LIB));
    return files;
  }

  private static List<Jar> read(List<ModFile> files, Diagnostics out) {
    List<Jar> jars = new ArrayList<>();
    for (ModFile file : files) {
      Jar.read(file, out).ifPresent(jars::add);
    }
    return jars;
  }

  private void index(Jar jar, Diagnostics out) {
    boolean reported = false;
    for (ClassFile file : jar.classes()) {
      Jar first = holders.putIfAbsent(file.name(), jar);
      if (first == null) {
        held.add(file);
      } else if (!reported) {
        reported = true;
        out.add(
            CodeFault.DUPLICATE_CLASS
                .error(jar.file().origin(), "two JARs of this mod hold " + file.name())
                .withHelp("if one is an older build, delete it")
                .withRelated(first.file().origin(), "the other JAR"));
      }
    }
  }

  private Set<String> visible(Mod mod, ModList mods) {
    Set<String> ids = new LinkedHashSet<>();
    addWithDependencies(mod, mods, ids);
    for (ClassFile file : loadable) {
      for (String required : file.requiredMods()) {
        addWithDependencies(mods.find(required).orElseThrow(), mods, ids);
      }
    }
    ids.remove(id);
    return ids;
  }

  private static void addWithDependencies(Mod mod, ModList mods, Set<String> ids) {
    if (ids.add(mod.id())) {
      for (Mod dependency : mods.dependencies(mod)) {
        addWithDependencies(dependency, mods, ids);
      }
    }
  }

  /** A slip in a {@code @RequiresMod} would otherwise leave a class out in silence. */
  void checkRequiredIds(ModList mods, Diagnostics out) {
    for (ClassFile file : held) {
      file.requiredMods().forEach(id -> mods.checkSpelling(id, origin(file, 0), out));
    }
  }

  /** Whether reading the mod again, as it is now listed, would give the same. */
  boolean isCurrent(Mod mod, ModList mods, ClassLoader game) {
    return stamps(files).equals(stamps(files(mod)))
        && game.equals(loader.getParent())
        && loadable.equals(ClassFile.loadable(held, mods::isActive))
        && visible.equals(visible(mod, mods));
  }

  private static List<Map.Entry<String, ModFile.Stamp>> stamps(List<ModFile> files) {
    return files.stream().map(file -> Map.entry(file.name(), file.stamp())).toList();
  }

  /** Of the JARs of all mods by id, those whose classes this mod sees. */
  List<ModJars> dependencies(Map<String, ModJars> all) {
    List<ModJars> found = new ArrayList<>();
    for (String dependency : visible) {
      if (all.containsKey(dependency)) {
        found.add(all.get(dependency));
      }
    }
    return found;
  }

  /** A class of another mod that this one's classes name. */
  Optional<String> linkTo(ModJars other) {
    return other.loadable.stream()
        .map(ClassFile::name)
        .filter(name -> visible.contains(other.id) && !holders.containsKey(name))
        .filter(name -> jars.stream().anyMatch(jar -> jar.mentions(name)))
        .findFirst();
  }

  /** Whether content uses one of its classes, or one builds on a type of the framework. */
  boolean declaresTypes() {
    return used.get()
        || loadable.stream()
            .flatMap(file -> file.supertypes().stream())
            .filter(name -> !holders.containsKey(name))
            .anyMatch(
                name ->
                    name.startsWith("dev.defsmith.") && !name.startsWith("dev.defsmith.patches."));
  }

  List<ModClass> classes(Mod mod, Diagnostics out) {
    ModClass.Home home = new ModClass.Home(mod, loader, used, out);
    for (ClassFile file : loadable) {
      home.add(file.name(), () -> origin(file, 0), () -> file);
    }
    return home.list();
  }

  String id() {
    return id;
  }

  ModClassLoader loader() {
    return loader;
  }

  /** Whether every JAR could be read. */
  boolean isComplete() {
    return complete;
  }

  /** All classes of its JARs, apart from those that need an absent mod. */
  List<ClassFile> classFiles() {
    return loadable;
  }

  /** Its first JAR. */
  Origin origin() {
    return files.get(0).origin();
  }

  /** A line in the source of one of its classes. */
  Origin origin(ClassFile file, int line) {
    return Objects.requireNonNull(holders.get(file.name())).origin(file.sourcePath(), line);
  }
}
