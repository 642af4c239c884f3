package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.patches.classfile.ClassFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** A JAR held in memory, so that its file is never locked and may lie inside a zip. */
final class Jar {
  private static final int MAX_MEGABYTES = 256;
  private static final int JAVA = Runtime.version().feature();
  private static final String VERSIONS = "META-INF/versions/";

  private final ModFile file;
  private final Map<String, byte[]> entries;
  private final List<ClassFile> classes = new ArrayList<>();

  private Jar(ModFile file, Map<String, byte[]> entries) {
    this.file = file;
    this.entries = entries;
  }

  /** The JAR, or nothing after one error that says why it cannot be used. */
  static Optional<Jar> read(ModFile file, Diagnostics out) {
    try {
      Jar jar = new Jar(file, forThisJava(unzip(file.read())));
      int release = jar.release();
      if (release <= JAVA) {
        if (file.kind() == ModFile.Kind.JAR) {
          jar.scan();
        }
        return Optional.of(jar);
      }
      String message = "this JAR was compiled for Java " + release + ", but this is Java " + JAVA;
      out.add(
          CodeFault.JAR_TOO_NEW
              .error(file.origin(), message)
              .withHelp("compile it with javac --release " + JAVA + ", or run a newer Java"));
    } catch (IOException | IllegalArgumentException e) {
      out.add(
          CodeFault.DAMAGED_JAR
              .error(file.origin(), "this JAR cannot be read: " + e.getMessage())
              .withHelp("build or download it again"));
    }
    return Optional.empty();
  }

  private static Map<String, byte[]> unzip(byte[] bytes) throws IOException {
    // A stream of entries ends quietly where a file was cut off between two of them.
    if (!hasEndRecord(bytes)) {
      throw new IOException("it is cut off, or is not a JAR at all");
    }
    Map<String, byte[]> entries = new TreeMap<>();
    int room = MAX_MEGABYTES << 20;
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] content = zip.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw new IOException("it unpacks to more than " + MAX_MEGABYTES + " MB");
        }
        entries.put(entry.getName(), content);
      }
    }
    if (entries.isEmpty()) {
      throw new IOException("it holds no files");
    }
    return entries;
  }

  private static boolean hasEndRecord(byte[] zip) {
    for (int at = zip.length - 22; at >= 0; at--) {
      if (zip[at] == 'P' && zip[at + 1] == 'K' && zip[at + 2] == 5 && zip[at + 3] == 6) {
        return true;
      }
    }
    return false;
  }

  /** Lets the entries of a multi-release JAR stand in for the ones that they replace. */
  private static Map<String, byte[]> forThisJava(Map<String, byte[]> entries) throws IOException {
    Map<String, byte[]> versioned = new HashMap<>();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (entry.getKey().startsWith(VERSIONS)) {
        versioned.put(entry.getKey(), entry.getValue());
      }
    }
    byte[] manifest = entries.get(JarFile.MANIFEST_NAME);
    if (!versioned.isEmpty() && manifest != null && isMultiRelease(manifest)) {
      for (int release = 9; release <= JAVA; release++) {
        String folder = VERSIONS + release + "/";
        versioned.forEach(
            (path, content) -> {
              if (path.startsWith(folder)) {
                entries.put(path.substring(folder.length()), content);
              }
            });
      }
    }
    return entries;
  }

  private static boolean isMultiRelease(byte[] manifest) throws IOException {
    return Boolean.parseBoolean(
        new Manifest(new ByteArrayInputStream(manifest))
            .getMainAttributes()
            .getValue("Multi-Release"));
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

  private void scan() throws IOException {
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (isClass(entry.getKey())) {
        classes.add(parse(entry.getKey(), entry.getValue()));
      }
    }
  }

  private static ClassFile parse(String path, byte[] bytes) throws IOException {
    ClassFile parsed;
    try {
      parsed = ClassFile.read(bytes);
    } catch (IllegalArgumentException e) {
      throw new IOException(path + " is damaged", e);
    }
    String expected = classPath(parsed.name());
    if (!path.equals(expected)) {
      throw new IOException(
          path + " should lie at " + expected + "; pack it with jar cf FILE -C CLASSES_FOLDER .");
    }
    return parsed;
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
