package dev.defsmith.core.code;

import com.google.common.collect.Maps;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.ModFault;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.patches.classfile.ClassFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JAR held in memory, so that its file is never locked and may lie inside a zip. */
final class Jar {
  private static final int JAVA = Runtime.version().feature();
  private static final String OWN_CLASS = "dev/defsmith/core/Defsmith.class";
  private static final String REBUILD = "build or download it again";
  private static final String PACK = "pack the classes with jar cf FILE -C CLASSES_FOLDER .";

  private final ModFile file;
  private final Map<String, byte[]> entries;
  private final List<ClassFile> classes = new ArrayList<>();

  private Jar(ModFile file, Map<String, byte[]> entries) {
    this.file = file;
    this.entries = entries;
  }

  /** The JAR, or nothing after one error that says why it cannot be used. */
  static Optional<Jar> read(ModFile file, Diagnostics out) {
    Diagnostic fault;
    try {
      Jar jar = new Jar(file, JarEntries.of(file.read(), JAVA));
      fault = jar.open(out);
      if (fault == null) {
        return Optional.of(jar);
      }
    } catch (IOException | IllegalArgumentException e) {
      fault = damaged(file, String.valueOf(e.getMessage()), REBUILD);
    }
    out.add(fault);
    return Optional.empty();
  }

  /** Gives what keeps it from being used, if anything does. */
  private @Nullable Diagnostic open(Diagnostics out) {
    int release = release();
    if (release > JAVA) {
      String message = "this JAR was compiled for Java " + release + ", but this is Java " + JAVA;
      return CodeFault.JAR_TOO_NEW
          .error(file.origin(), message)
          .withHelp("compile it with javac --release " + JAVA + ", or run a newer Java");
    } else if (file.kind() == ModFile.Kind.LIB) {
      return null;
    } else if (entries.containsKey(OWN_CLASS)) {
      return damaged(file, "it holds Defsmith's own classes", "leave them out; the game has them");
    } else if (release < 0 && entries.keySet().stream().anyMatch(path -> path.endsWith(".java"))) {
      out.add(
          ModFault.UNREAD_FILE
              .warning(file.origin(), "this JAR holds sources, but no classes")
              .withHelp("compile them with javac, and " + PACK));
    }
    return scan();
  }

  private @Nullable Diagnostic scan() {
    for (Map.Entry<String, byte[]> entry : Maps.filterKeys(entries, Jar::isClass).entrySet()) {
      String path = entry.getKey();
      ClassFile parsed;
      try {
        parsed = ClassFile.read(entry.getValue());
      } catch (IllegalArgumentException e) {
        return damaged(file, path + " is damaged", REBUILD);
      }
      if (!path.equals(classPath(parsed.name()))) {
        return damaged(file, path + " should lie at " + classPath(parsed.name()), PACK);
      }
      classes.add(parsed);
    }
    return null;
  }

  private static Diagnostic damaged(ModFile file, String why, String help) {
    return CodeFault.DAMAGED_JAR
        .error(file.origin(), "this JAR cannot be read: " + why)
        .withHelp(help);
  }

  /** Whether a path is that of a class: not a module's or package's description, nor litter. */
  static boolean isClass(String path) {
    return path.endsWith(".class")
        && !path.endsWith("-info.class")
        && !path.startsWith("META-INF/")
        && !path.startsWith("._", path.lastIndexOf('/') + 1);
  }

  static String className(String path) {
    return path.substring(0, path.length() - ".class".length()).replace('/', '.');
  }

  static String classPath(String name) {
    return name.replace('.', '/') + ".class";
  }

  /** The Java that it needs. A library may hold newer classes that it loads only where it can. */
  private int release() {
    IntSummaryStatistics releases = new IntSummaryStatistics();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (isClass(entry.getKey())) {
        releases.accept(ClassFile.release(entry.getValue()));
      }
    }
    boolean isLibrary = file.kind() == ModFile.Kind.LIB && releases.getCount() > 0;
    return isLibrary ? releases.getMin() : releases.getMax();
  }

  ModFile file() {
    return file;
  }

  /** The classes by name. A library's are never scanned. */
  List<ClassFile> classes() {
    return classes;
  }

  byte @Nullable [] entry(String path) {
    return entries.get(path);
  }

  /** Whether one of its classes names another class, as a type or in a string. */
  boolean mentions(String className) {
    for (ClassFile user : classes) {
      String text = new String(entries.get(classPath(user.name())), StandardCharsets.UTF_8);
      if (text.contains(className) || text.contains(className.replace('.', '/'))) {
        return true;
      }
    }
    return false;
  }

  /** A place in the source of one of its classes. */
  Origin origin(String sourcePath, int line) {
    return new Origin(new Source(file.mod(), file.name() + "/" + sourcePath), line, 0);
  }
}
