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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** One reading of a mod's JARs, with the class loader that serves them. */
final class ModJars {
  private final Mod mod;
  private final Map<String, Jar> holders = new HashMap<>();
  private final List<ClassFile> classFiles;
  private final ModClassLoader loader;
  private final List<ModClass> classes;
  private final boolean complete;

  /**
   * @param opened the JARs of all mods by id, where the loader will find its dependencies
   */
  ModJars(Mod mod, ModList mods, ClassLoader game, Map<String, ModJars> opened, Diagnostics out) {
    this.mod = mod;
    List<Jar> jars = read(mod.files(ModFile.Kind.JAR), out);
    List<Jar> libraries = read(mod.files(ModFile.Kind.LIB), out);
    complete = jars.size() + libraries.size() == files(mod).size();
    classFiles = ClassFile.loadable(index(jars, holders, out), mods::isActive);

    Set<String> loadable = new HashSet<>();
    Set<Mod> visible = new LinkedHashSet<>();
    addWithDependencies(mod, mods, visible);
    for (ClassFile file : classFiles) {
      loadable.add(file.name());
      for (String required : file.requiredMods()) {
        addWithDependencies(mods.find(required).orElseThrow(), mods, visible);
      }
    }
    visible.remove(mod);
    loader =
        new ModClassLoader(mod.id(), game, jars, libraries, loadable, loaders(visible, opened));

    ModClass.Home home = new ModClass.Home(mod, loader, new LinkedHashMap<>(), out);
    for (ClassFile file : classFiles) {
      // Without all of its JARs, each class could give an error that only repeats the first.
      if (complete && ModClass.isNamed(file.name())) {
        home.classes()
            .put(file.name(), new ModClass(home, file.name(), () -> origin(file, 0), () -> file));
      }
    }
    classes = List.copyOf(home.classes().values());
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

  private static List<ClassFile> index(List<Jar> jars, Map<String, Jar> holders, Diagnostics out) {
    List<ClassFile> all = new ArrayList<>();
    for (Jar jar : jars) {
      boolean reported = false;
      for (ClassFile file : jar.classes()) {
        Jar first = holders.putIfAbsent(file.name(), jar);
        if (first == null) {
          all.add(file);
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
    return all;
  }

  private static void addWithDependencies(Mod mod, ModList mods, Set<Mod> visible) {
    if (visible.add(mod)) {
      for (Mod dependency : mods.dependencies(mod)) {
        addWithDependencies(dependency, mods, visible);
      }
    }
  }

  private static Supplier<List<ModClassLoader>> loaders(
      Set<Mod> visible, Map<String, ModJars> opened) {
    List<String> ids = visible.stream().map(Mod::id).toList();
    return () ->
        ids.stream().map(opened::get).filter(Objects::nonNull).map(ModJars::loader).toList();
  }

  Mod mod() {
    return mod;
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
    return classFiles;
  }

  List<ModClass> classes() {
    return classes;
  }

  /** A line in the source of one of its classes. */
  Origin origin(ClassFile file, int line) {
    return Objects.requireNonNull(holders.get(file.name())).origin(file.sourcePath(), line);
  }
}
