package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
public final class AtomicFile {
  private static final String SUFFIX = ".saving";

  /** A draft of this age belongs to no write that is still going on. */
  private static final Duration ABANDONED = Duration.ofMinutes(10);

  private AtomicFile() {}

  /** Writes a draft beside the file, forces it to disk and renames it. It makes missing folders. */
  public static void write(Path path, byte[] bytes) throws IOException {
    Path file = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    Path folder = requireNonNull(file.getParent(), "a root is no file");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String prefix = "." + file.getFileName() + ".";
    deleteAbandoned(folder, prefix);
    Path draft = folder.resolve(prefix + UUID.randomUUID() + SUFFIX);
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
          channel.write(rest);
        }
        channel.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void deleteAbandoned(Path folder, String prefix) throws IOException {
    long limit = System.currentTimeMillis() - ABANDONED.toMillis();
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".*" + SUFFIX)) {
      for (Path draft : drafts) {
        try {
          if (draft.getFileName().toString().startsWith(prefix)
              && Files.getLastModifiedTime(draft).toMillis() < limit) {
            Files.delete(draft);
          }
        } catch (IOException e) {
          // Another write has just renamed it, or it is locked. Neither is a reason not to save.
        }
      }
    }
  }
}
