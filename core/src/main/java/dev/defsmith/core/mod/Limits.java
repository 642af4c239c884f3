package dev.defsmith.core.mod;

import java.io.IOException;
import java.util.Locale;

/** How large a mod may be. The largest real mods stay under a tenth of each limit. */
final class Limits {
  static final int MEGABYTE = 1 << 20;
  static final int XML_BYTES = 128 * MEGABYTE;
  static final int FILE_BYTES = 1024 * MEGABYTE;
  static final int ARCHIVED_XML_BYTES = 256 * MEGABYTE;
  static final int ARCHIVE_ENTRIES = 200_000;
  static final int FOLDER_DEPTH = 100;

  private Limits() {}

  static boolean isXml(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".xml");
  }

  static void checkSize(String name, long size) throws IOException {
    int limit = isXml(name) ? XML_BYTES : FILE_BYTES;
    if (size > limit) {
      throw new IOException("it is larger than the limit of " + limit / MEGABYTE + " MB");
    }
  }
}
