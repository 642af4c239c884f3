package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the mods that declare themselves as a {@link BuiltInMod}, without loading a class. */
final class BuiltInMods {
  private static final String SERVICES = "META-INF/services/" + BuiltInMod.class.getName();
  private static final String FILES = "mod-files";

  /**
   * Where a built-in mod's classes are.
   *
   * @param prefix the path of its package, ending in a slash
   */
  record Host(ClassLoader loader, String prefix, Folder classes) {}

  private final ClassLoader loader;
  private final Diagnostics out;

  /** Classes and resources mostly lie in one large JAR, which is listed once. */
  private final Map<String, Folder> packages = new HashMap<>();

  private BuiltInMods(ClassLoader loader, Diagnostics out) {
    this.loader = loader;
    this.out = out;
  }

  /** Those that a game's JAR declares, or without one, those on the class path. */
  static List<Installed> find(@Nullable Path game, Diagnostics out) {
    ClassLoader own =
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), BuiltInMods.class.getClassLoader());
    try {
      if (game == null) {
        return new BuiltInMods(own, out).declaredIn(Collections.list(own.getResources(SERVICES)));
      }
      URLClassLoader loader =
          new URLClassLoader("game", new URL[] {game.toRealPath().toUri().toURL()}, own);
      List<URL> declarations = Collections.list(loader.findResources(SERVICES));
      if (declarations.isEmpty()) {
        out.add(
            ModFault.NO_MODS
                .error(Disk.open(game).origin(""), "this is no JAR that declares a built-in mod")
                .withHelp("name the game's BuiltInMod class in " + SERVICES));
      }
      return new BuiltInMods(loader, out).declaredIn(declarations);
    } catch (IOException e) {
      String location = game == null ? SERVICES : Disk.open(game).location();
      out.add(Disk.unreadable("", location, Disk.reason(e)).diagnostic(""));
      return List.of();
    }
  }

  private List<Installed> declaredIn(List<URL> declarations) throws IOException {
    Set<String> classNames = new TreeSet<>();
    for (URL declaration : declarations) {
      URLConnection connection = declaration.openConnection();
      connection.setUseCaches(false);
      try (InputStream in = connection.getInputStream()) {
        for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
          int comment = line.indexOf('#');
          classNames.add((comment < 0 ? line : line.substring(0, comment)).strip());
        }
      }
    }
    classNames.remove("");
    List<Installed> mods = new ArrayList<>();
    for (String className : classNames) {
      String path = className.replace('.', '/');
      String prefix = path.substring(0, path.lastIndexOf('/') + 1);
      Folder classes = packageHolding(prefix, path.substring(prefix.length()) + ".class");
      Folder resources = packageHolding(prefix, FILES + "/About/About.xml");
      if (classes != null && resources != null && resources.find(FILES) instanceof Folder root) {
        var place = new Installed.Place(true, null, null, new Host(loader, prefix, classes));
        String simpleName = path.substring(prefix.length());
        mods.add(Installed.of(simpleName, root, place, Dialect.DEFSMITH));
      }
    }
    return mods;
  }

  /** The folder of a package in whichever folder or JAR of the class path holds a resource. */
  private @Nullable Folder packageHolding(String prefix, String resource) throws IOException {
    URL url = loader.getResource(prefix + resource);
    try {
      if (url != null && url.openConnection() instanceof JarURLConnection jar) {
        Path file = Path.of(jar.getJarFileURL().toURI());
        return packages.computeIfAbsent(file + "!" + prefix, key -> packageIn(file, prefix));
      } else if (url != null) {
        Path folder = Path.of(url.toURI());
        for (int up = resource.split("/", -1).length; up > 0; up--) {
          folder = Objects.requireNonNull(folder.getParent());
        }
        return (Folder) Disk.open(folder);
      }
    } catch (URISyntaxException | FileSystemNotFoundException e) {
      throw new IOException(url + " lies neither in a folder nor in a JAR on disk", e);
    }
    String message = "a built-in mod is declared, but " + prefix + resource + " is missing";
    out.add(ModFault.UNREADABLE_MOD.error(new Source("", SERVICES).origin(), message));
    return null;
  }

  private @Nullable Folder packageIn(Path jar, String prefix) {
    if (!(Disk.open(jar) instanceof Entry.File file)) {
      return null;
    }
    ModReader reader = new ModReader("", Dialect.DEFSMITH, out);
    Folder folder = Archive.open(file, prefix);
    reader.file(folder, Folder.ITSELF);
    for (String step : prefix.split("/", -1)) {
      folder = step.isEmpty() ? folder : reader.folder(folder, step);
    }
    return folder;
  }
}
