package dev.defsmith.core.code;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one mod, named after it. A class is sought in the mod's libraries, in the
 * game, in the mod's JARs, and last in the JARs of its dependencies, but never in their libraries.
 */
final class ModClassLoader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** Packages whose types pass between game and mods, so that a private copy could not work. */
  private static final List<String> SHARED =
      List.of("java.", "javax.", "org.w3c.", "org.xml.", "jakarta.xml.bind.", "dev.defsmith.");

  private final List<Jar> jars;
  private final List<Jar> libraries;
  private final Set<String> loadable;
  private volatile List<ModClassLoader> dependencies = List.of();

  /**
   * @param loadable the names of the classes in {@code jars} that do not need an absent mod
   */
  ModClassLoader(
      String mod, ClassLoader game, List<Jar> jars, List<Jar> libraries, Set<String> loadable) {
    super(mod, game);
    this.jars = jars;
    this.libraries = libraries;
    this.loadable = loadable;
  }

  /** Sets the loaders of the dependencies, which may in turn see this one. */
  void see(List<ModClassLoader> dependencies) {
    this.dependencies = dependencies;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> found = libraries.isEmpty() || isShared(name) ? null : define(name, libraries);
    if (found != null) {
      return found;
    }
    try {
      return getParent().loadClass(name);
    } catch (ClassNotFoundException notInGame) {
      return findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> found = loadable.contains(name) ? define(name, jars) : define(name, libraries);
    if (found == null) {
      found = inDependencies(name);
    }
    if (found == null) {
      throw new ClassNotFoundException(name);
    }
    return found;
  }

  private @Nullable Class<?> inDependencies(String name) throws ClassNotFoundException {
    for (ModClassLoader dependency : dependencies) {
      if (dependency.loadable.contains(name)) {
        return dependency.loadClass(name);
      }
    }
    return null;
  }

  /** Whether a class is this mod's own copy of one that the game or a dependency has too. */
  boolean isCopy(Class<?> type) {
    String name = type.getName();
    return equals(type.getClassLoader())
        && (getParent().getResource(Jar.classPath(name)) != null
            || dependencies.stream().anyMatch(other -> other.loadable.contains(name)));
  }

  private static boolean isShared(String name) {
    return SHARED.stream().anyMatch(name::startsWith);
  }

  private @Nullable Class<?> define(String name, List<Jar> from) {
    String path = Jar.classPath(name);
    for (Jar jar : from) {
      byte[] bytes = jar.entry(path);
      if (bytes != null) {
        synchronized (getClassLoadingLock(name)) {
          Class<?> loaded = findLoadedClass(name);
          return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
      }
    }
    return null;
  }

  @Override
  public @Nullable URL getResource(String path) {
    URL own = findResource(path);
    return own != null ? own : getParent().getResource(path);
  }

  @Override
  public Enumeration<URL> getResources(String path) throws IOException {
    List<URL> all = own(path);
    all.addAll(Collections.list(getParent().getResources(path)));
    return Collections.enumeration(all);
  }

  @Override
  protected @Nullable URL findResource(String path) {
    List<URL> own = own(path);
    return own.isEmpty() ? null : own.get(0);
  }

  private List<URL> own(String path) {
    List<URL> found = new ArrayList<>();
    for (List<Jar> group : List.of(jars, libraries)) {
      for (Jar jar : group) {
        byte[] content = jar.entry(path);
        if (content != null) {
          found.add(new Resource(content).at(jar.file().name() + "!/" + path));
        }
      }
    }
    return found;
  }

  /** Serves one entry from memory. */
  private static final class Resource extends URLStreamHandler {
    private final byte[] content;

    Resource(byte[] content) {
      this.content = content;
    }

    URL at(String location) {
      try {
        return new URL("mod", null, -1, location, this);
      } catch (MalformedURLException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    protected URLConnection openConnection(URL url) {
      return new URLConnection(url) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(content);
        }
      };
    }
  }
}
