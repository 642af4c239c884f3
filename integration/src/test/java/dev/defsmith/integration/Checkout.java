package dev.defsmith.integration;

import static java.nio.file.Files.isDirectory;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files and classes of the whole project. */
final class Checkout {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private Checkout() {}

  /** The classes of every module that has been compiled, without tests. */
  static JavaClasses classes() {
    return Imported.CLASSES;
  }

  /** The files in and below a folder whose names end so, without build output. */
  static List<Path> files(String folder, String ending) {
    return walk(ROOT.resolve(folder), Integer.MAX_VALUE).stream()
        .filter(path -> Files.isRegularFile(path) && path.toString().endsWith(ending))
        .filter(path -> !name(path).contains("/target/"))
        .toList();
  }

  static String name(Path file) {
    return ROOT.relativize(file).toString().replace('\\', '/');
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> walk(Path folder, int depth) {
    try (Stream<Path> paths = Files.walk(folder, depth)) {
      return paths.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Imported {
    static final JavaClasses CLASSES =
        new ClassFileImporter()
            .importPaths(
                walk(ROOT, 4).stream()
                    .filter(path -> isDirectory(path))
                    .filter(path -> name(path).matches(".*/target/(?!test-)([a-z]+-)?classes"))
                    .toList());
  }
}
