package dev.defsmith.core.code;

import com.google.common.base.Suppliers;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.classfile.Marker;
import java.lang.annotation.Annotation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A named class of a mod. Its names cost nothing, the questions about it read its class file, and
 * only {@link #load} loads it. Safe for any thread.
 */
public final class ModClass {
  /**
   * What the classes of one mod share.
   *
   * @param used set once content may hold instances of one of them
   */
  record Home(
      Mod mod,
      ClassLoader loader,
      Map<String, ModClass> classes,
      AtomicBoolean used,
      Diagnostics out) {
    Home(Mod mod, ClassLoader loader, AtomicBoolean used, Diagnostics out) {
      this(mod, loader, new LinkedHashMap<>(), used, out);
    }

    void add(String name, Supplier<Origin> origin, Supplier<ClassFile> file) {
      if (isNamed(name)) {
        classes.put(name, new ModClass(this, name, origin, file));
      }
    }

    List<ModClass> list() {
      return List.copyOf(classes.values());
    }
  }

  private final Home home;
  private final String name;
  private final Supplier<Origin> origin;
  private final Supplier<ClassFile> file;

  private ModClass(Home home, String name, Supplier<Origin> origin, Supplier<ClassFile> file) {
    this.home = home;
    this.name = name;
    this.origin = origin;
    this.file = Suppliers.memoize(file::get);
  }

  /** A class that is already loaded, as if the mod held it. */
  public static ModClass of(Mod mod, Class<?> type) {
    Home home = new Home(mod, type.getClassLoader(), new AtomicBoolean(), new Diagnostics());
    return new ModClass(home, type.getName(), mod::origin, () -> ClassFile.of(type).orElseThrow());
  }

  /** Whether a class is neither anonymous nor local, nor inside one that is. */
  private static boolean isNamed(String name) {
    for (int at = name.indexOf('$'); at >= 0; at = name.indexOf('$', at + 1)) {
      if (at + 1 == name.length() || Character.isDigit(name.charAt(at + 1))) {
        return false;
      }
    }
    return true;
  }

  public Mod mod() {
    return home.mod();
  }

  /** The binary name. */
  public String name() {
    return name;
  }

  public String simpleName() {
    return simpleName(name);
  }

  static String simpleName(String name) {
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }

  /** The file that holds it. */
  public Origin origin() {
    return origin.get();
  }

  public boolean isConcrete() {
    return !file.get().isAbstract();
  }

  /** Whether it is that type, or extends or implements it. Supertypes in other mods are loaded. */
  public boolean isSubtypeOf(Class<?> type) {
    if (name.equals(type.getName())) {
      return true;
    }
    for (String supertype : file.get().supertypes()) {
      ModClass sibling = home.classes().get(supertype);
      if (sibling != null ? sibling.isSubtypeOf(type) : isSubtype(supertype, type)) {
        return true;
      }
    }
    return false;
  }

  private boolean isSubtype(String supertype, Class<?> type) {
    try {
      return type.isAssignableFrom(Class.forName(supertype, false, home.loader()));
    } catch (ClassNotFoundException | LinkageError e) {
      report(e);
      return false;
    }
  }

  public boolean hasAnnotation(Class<? extends Annotation> type) {
    return Marker.find(file.get().markers(), type.getName()) != null;
  }

  /** The binary name of the class that is an annotation's {@code value}, if it has that one. */
  public @Nullable String annotationClass(Class<? extends Annotation> type) {
    Marker marker = Marker.find(file.get().markers(), type.getName());
    return marker == null ? null : marker.text("value");
  }

  /** The class, not initialised; or null after an error that says why it cannot be loaded. */
  public @Nullable Class<?> load() {
    try {
      Class<?> type = Class.forName(name, false, home.loader());
      if (!mod().isBuiltIn()) {
        loadMemberTypes(type);
      }
      // A class that extends nothing is no def, aspect or effect: it may only hold keys.
      if (type.getSuperclass() != Object.class || type.getInterfaces().length > 0) {
        home.used().set(true);
      }
      return type;
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      report(e);
      return null;
    }
  }

  @SuppressWarnings("ReturnValueIgnored") // Asking is what makes the JVM find a missing type.
  private static void loadMemberTypes(Class<?> type) {
    type.getDeclaredFields();
    type.getDeclaredConstructors();
    type.getDeclaredMethods();
  }

  private void report(Throwable failure) {
    home.out().add(Unloadable.diagnostic(origin(), name, failure));
  }

  @Override
  public String toString() {
    return name;
  }
}
