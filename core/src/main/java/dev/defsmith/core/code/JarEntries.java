package dev.defsmith.core.code;

import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks a JAR that is held in memory, which the JDK's {@code JarFile} cannot. */
final class JarEntries {
  private static final int MAX_MEGABYTES = 256;
  private static final String VERSIONS = "META-INF/versions/";

  private JarEntries() {}

  /** The entries by path, as a release of Java sees them. */
  static Map<String, byte[]> of(byte[] jar, int java) throws IOException {
    Map<String, byte[]> entries = unzip(jar);
    byte[] manifest = entries.get(JarFile.MANIFEST_NAME);
    Map<String, byte[]> versioned =
        Map.copyOf(Maps.filterKeys(entries, path -> path.startsWith(VERSIONS)));
    if (!versioned.isEmpty() && manifest != null && isMultiRelease(manifest)) {
      for (int release = 9; release <= java; release++) {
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

  private static boolean isMultiRelease(byte[] manifest) throws IOException {
    return Boolean.parseBoolean(
        new Manifest(new ByteArrayInputStream(manifest))
            .getMainAttributes()
            .getValue("Multi-Release"));
  }
}
