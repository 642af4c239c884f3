package dev.defsmith.core.mod;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Entries on disk. Inside a mod, a link is followed only if it stays in that mod. */
final class Disk {
  /** A file by its real path. */
  record Stored(String location, Path path, ModFile.Stamp stamp) implements Blob {
    @Override
    public byte[] read() throws IOException {
      Limits.checkSize(location, stamp.size());
      try {
        return Files.readAllBytes(path);
      } catch (FileSystemException e) {
        throw new IOException(reason(e), e);
      }
    }
  }

  private Disk() {}

  /** What a user names. It may be a link, and so may the mods that lie in it. */
  static Entry open(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    String location = path.toString().replace(path.getFileSystem().getSeparator(), "/");
    return entry(
        FileNames.composed(Objects.toString(name, "")),
        location.isEmpty() ? "." : location,
        path,
        null,
        true);
  }

  /** The same folder as the root of a mod, which no link may leave. */
  static Folder confined(Folder folder) {
    Path real = (Path) folder.identity();
    return folder(folder.name(), folder.location(), real, real);
  }

  /** Why something could not be read, without the path that the JDK's message repeats. */
  static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "it does not exist";
    } else if (e instanceof AccessDeniedException) {
      return "permission is denied";
    }
    return String.valueOf(e instanceof FileSystemException f ? f.getReason() : e.getMessage());
  }

  private static Folder folder(String name, String location, Path real, @Nullable Path mod) {
    return new Folder(name, location, real, () -> list(location, real, mod));
  }

  private static List<Entry> list(String location, Path real, @Nullable Path mod) {
    String prefix = location.equals(".") ? "" : location.endsWith("/") ? location : location + "/";
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(real)) {
      for (Path path : paths) {
        String name = String.valueOf(path.getFileName());
        entries.add(entry(FileNames.composed(name), prefix + name, path, mod, false));
      }
      return entries;
    } catch (IOException e) {
      return List.of(unreadable(Folder.ITSELF, location, reason(e)));
    } catch (DirectoryIteratorException e) {
      return List.of(unreadable(Folder.ITSELF, location, String.valueOf(e.getMessage())));
    }
  }

  private static Entry entry(
      String name, String location, Path path, @Nullable Path mod, boolean resolve) {
    try {
      Path real = resolve ? path.toRealPath() : path;
      var attributes = Files.readAttributes(real, BasicFileAttributes.class, NOFOLLOW_LINKS);
      if (resolve && mod != null && !real.startsWith(mod)) {
        return new Entry.Refused(
            name,
            location,
            ModFault.OUTSIDE_MOD,
            "this link leads out of the mod",
            "put a copy in the mod instead");
      } else if (!resolve && (attributes.isSymbolicLink() || attributes.isOther())) {
        // A junction on Windows counts as "other".
        return entry(name, location, path, mod, true);
      } else if (attributes.isDirectory()) {
        return folder(name, location, real, mod);
      } else if (!attributes.isRegularFile()) {
        return unreadable(name, location, "it is neither a file nor a folder");
      }
      var stamp = new ModFile.Stamp(attributes.size(), attributes.lastModifiedTime().toMillis());
      return new Entry.File(name, new Stored(location, real, stamp));
    } catch (IOException e) {
      return unreadable(name, location, reason(e));
    }
  }

  static Entry.Refused unreadable(String name, String location, String reason) {
    return new Entry.Refused(
        name, location, ModFault.UNREADABLE_MOD, "this cannot be read: " + reason, "");
  }
}
