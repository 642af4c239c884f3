package dev.defsmith.core.mod;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A zip or JAR as a tree of entries. The file is open only while it is read, so that it can be
 * overwritten at any time. Opening is slow, so the first XML file that is read brings in all.
 */
final class Archive {
  private final Path path;
  private final String location;
  private final Map<String, List<Entry>> folders = new HashMap<>();
  private final List<String> xmlNames = new ArrayList<>();
  private @Nullable Map<String, byte[]> xml;

  private Archive(Path path, String location) {
    this.path = path;
    this.location = location;
  }

  /**
   * The root of an archive. If it cannot be used, its one entry says why.
   *
   * @param prefix what the names of the entries to list start with
   */
  static Folder open(Entry.File file, String prefix) {
    Archive archive = new Archive(((Disk.Stored) file.blob()).path(), file.location());
    try (ZipFile zip = archive.zip()) {
      Entry.Refused refusal = archive.index(zip, prefix);
      return Folder.of(file, refusal != null ? List.of(refusal) : archive.folder(""));
    } catch (ZipException e) {
      String reason = "it is damaged or no zip archive (" + e.getMessage() + ")";
      return Folder.of(file, List.of(Disk.unreadable(Folder.ITSELF, file.location(), reason)));
    } catch (IOException e) {
      return Folder.of(
          file, List.of(Disk.unreadable(Folder.ITSELF, file.location(), Disk.reason(e))));
    }
  }

  /**
   * Many tools leave UTF-8 names unmarked. Windows writes code page 437, which is not valid UTF-8.
   */
  private ZipFile zip() throws IOException {
    try {
      return new ZipFile(path.toFile());
    } catch (ZipException otherNames) {
      return new ZipFile(path.toFile(), Charset.forName("IBM437"));
    }
  }

  private Entry.@Nullable Refused index(ZipFile zip, String prefix) {
    if (zip.size() > Limits.ARCHIVE_ENTRIES) {
      return tooLarge("more than " + Limits.ARCHIVE_ENTRIES + " entries");
    }
    long xmlBytes = 0;
    for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
      ZipEntry entry = all.nextElement();
      if (!entry.getName().startsWith(prefix)) {
        continue;
      }
      // Some tools on Windows write backslashes.
      String name = FileNames.composed(entry.getName()).replace('\\', '/');
      List<String> steps = new ArrayList<>(Splitter.on('/').omitEmptyStrings().splitToList(name));
      steps.removeIf("."::equals);
      if (name.endsWith("/") || steps.isEmpty()) {
        continue;
      } else if (name.startsWith("/") || steps.contains("..") || steps.get(0).endsWith(":")) {
        String message = "the entry " + name + " points out of the archive";
        String help = "pack the mod again from inside its folder";
        return new Entry.Refused(Folder.ITSELF, location, ModFault.OUTSIDE_MOD, message, help);
      } else if (steps.size() > Limits.FOLDER_DEPTH) {
        return tooLarge("folders nested more than " + Limits.FOLDER_DEPTH + " deep");
      } else if (Limits.isXml(name) && entry.getSize() <= Limits.XML_BYTES) {
        xmlNames.add(entry.getName());
        xmlBytes += entry.getSize();
      }
      add(String.join("/", steps), entry);
    }
    return xmlBytes > Limits.ARCHIVED_XML_BYTES
        ? tooLarge("more than " + Limits.ARCHIVED_XML_BYTES / Limits.MEGABYTE + " MB of XML")
        : null;
  }

  private Entry.Refused tooLarge(String what) {
    String message = "this archive holds " + what + ", which is the limit";
    return new Entry.Refused(Folder.ITSELF, location, ModFault.MOD_TOO_LARGE, message, "split it");
  }

  private void add(String name, ZipEntry entry) {
    int slash = name.lastIndexOf('/');
    var stamp = new ModFile.Stamp(entry.getSize(), entry.getCrc());
    Blob blob = new Packed(this, entry.getName(), location + "/" + name, stamp);
    folder(name.substring(0, Math.max(slash, 0)))
        .add(new Entry.File(name.substring(slash + 1), blob));
  }

  private List<Entry> folder(String name) {
    List<Entry> known = folders.get(name);
    if (known != null) {
      return known;
    }
    List<Entry> entries = new ArrayList<>();
    folders.put(name, entries);
    if (!name.isEmpty()) {
      int slash = name.lastIndexOf('/');
      folder(name.substring(0, Math.max(slash, 0)))
          .add(new Folder(name.substring(slash + 1), location + "/" + name, name, () -> entries));
    }
    return entries;
  }

  private record Packed(Archive archive, String entry, String location, ModFile.Stamp stamp)
      implements Blob {
    @Override
    public byte[] read() throws IOException {
      Limits.checkSize(entry, stamp.size());
      byte[] kept = Limits.isXml(entry) ? archive.xml().get(entry) : null;
      if (kept != null) {
        return kept.clone();
      }
      try (ZipFile zip = archive.zip()) {
        return unpack(zip, entry);
      }
    }
  }

  private synchronized Map<String, byte[]> xml() throws IOException {
    if (xml == null) {
      Map<String, byte[]> read = new HashMap<>();
      try (ZipFile zip = zip()) {
        for (String name : xmlNames) {
          try {
            read.put(name, unpack(zip, name));
          } catch (IOException damaged) {
            // Whoever asks for this entry tries again, and gets the fault.
          }
        }
      }
      xml = read;
    }
    return xml;
  }

  /** Reads no more than the archive declares, which is what the limits were checked against. */
  private static byte[] unpack(ZipFile zip, String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new IOException("it is no longer in the archive");
    }
    Limits.checkSize(name, entry.getSize());
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) entry.getSize());
      CRC32 sum = new CRC32();
      sum.update(bytes);
      if (sum.getValue() != entry.getCrc() || in.read() >= 0) {
        throw new IOException("the archive is damaged");
      }
      return bytes;
    }
  }
}
