package dev.defsmith.core;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;

/** Calls back, on a daemon thread of its own, when files under some paths have changed. */
public final class Watcher implements AutoCloseable {
  /** One save is several events, so wait until they have stopped for this long. */
  private static final long QUIET_MILLIS = 25;

  private static final System.Logger LOG = System.getLogger(Watcher.class.getName());

  private final List<Path> paths;
  private final WatchService service;
  private volatile boolean closed;

  /**
   * @throws UncheckedIOException if the system refuses to watch so many folders
   */
  Watcher(List<Path> paths, Runnable onChange) {
    this.paths = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    try {
      service = FileSystems.getDefault().newWatchService();
      for (Path path : this.paths) {
        // The parent sees a file, and sees a folder being replaced as a whole.
        if (path.getParent() != null && Files.isReadable(path.getParent())) {
          register(path.getParent());
        }
        registerAll(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot watch the mods: " + e.getMessage(), e);
    }
    Thread thread = new Thread(() -> run(onChange), "defsmith-watcher");
    thread.setDaemon(true);
    thread.start();
  }

  private void run(Runnable onChange) {
    while (!closed) {
      try {
        boolean changed = false;
        for (WatchKey key = service.take();
            key != null;
            key = service.poll(QUIET_MILLIS, MILLISECONDS)) {
          changed |= drain(key);
        }
        if (changed) {
          onChange.run();
        }
      } catch (InterruptedException | ClosedWatchServiceException e) {
        return;
      } catch (IOException | RuntimeException e) {
        if (!closed) {
          LOG.log(System.Logger.Level.ERROR, "A change to the mods was not handled", e);
        }
      }
    }
  }

  /** Whether any of a folder's events can matter. New folders are watched from now on. */
  private boolean drain(WatchKey key) throws IOException {
    boolean matters = false;
    List<WatchEvent<?>> events = key.pollEvents();
    key.reset();
    for (WatchEvent<?> event : events) {
      if (!(event.context() instanceof Path name)) {
        for (Path path : paths) {
          registerAll(path); // events were lost
        }
        return true;
      }
      Path path = ((Path) key.watchable()).resolve(name);
      if (paths.contains(path) || (paths.stream().anyMatch(path::startsWith) && !isHidden(path))) {
        matters = true;
        if (event.kind() == ENTRY_CREATE) {
          registerAll(path);
        }
      }
    }
    return matters;
  }

  private void registerAll(Path top) throws IOException {
    Files.walkFileTree(
        top,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            // A mod may be a link, but no link inside a mod is worth following.
            boolean isInnerLink =
                Files.isSymbolicLink(folder)
                    && !paths.contains(folder)
                    && !paths.contains(folder.getParent());
            if (isInnerLink || (isHidden(folder) && !paths.contains(folder))) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            register(folder);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException reportedByTheLoad) {
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private void register(Path folder) throws IOException {
    try {
      folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
    } catch (NoSuchFileException goneAgain) {
      // Its parent reports that.
    }
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  @Override
  public void close() {
    closed = true;
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
