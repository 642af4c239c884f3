package dev.defsmith.tools.lsp;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.Watcher;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * Checks the mods on a thread of its own. The changes that come in during one check are taken up
 * together by the next, so none waits for a timer and none piles up.
 */
final class Checker implements AutoCloseable {
  private final Options options;
  private final Editor editor;
  private final Copies copies;
  private final Publisher publisher;
  private final ExecutorService thread = Server.thread("defsmith-check");

  private @Nullable CompletableFuture<Analysis> waiting;
  private @Nullable CompletableFuture<Analysis> newest;
  private boolean mayHaveMoved = true;
  private volatile @Nullable Analysis ready;

  // Only the checking thread changes these.
  private @Nullable Analysis last;
  private volatile @Nullable Watcher watcher;

  Checker(Options options, Editor editor, Copies copies, Publisher publisher) {
    this.options = options;
    this.editor = editor;
    this.copies = copies;
    this.publisher = publisher;
  }

  /** Asks for a check after an edit, which cannot change what is to be loaded. */
  synchronized void textChanged() {
    if (waiting == null && !thread.isShutdown()) {
      CompletableFuture<Analysis> next = new CompletableFuture<>();
      waiting = next;
      newest = next;
      thread.execute(() -> run(next));
    }
  }

  /** Asks for a check after any other change. */
  synchronized void changed() {
    mayHaveMoved = true;
    textChanged();
  }

  /** The check that covers every change so far. */
  synchronized CompletableFuture<Analysis> current() {
    if (newest == null) {
      changed();
    }
    return requireNonNull(newest);
  }

  /** The latest finished check that knows a document, so that completion need not wait. */
  CompletableFuture<Analysis> recent(String uri) {
    Analysis known = ready;
    return known != null && known.knows(uri) ? CompletableFuture.completedFuture(known) : current();
  }

  private void run(CompletableFuture<Analysis> result) {
    boolean findsMods;
    synchronized (this) {
      waiting = null;
      findsMods = mayHaveMoved;
      mayHaveMoved = false;
    }
    try {
      long start = System.nanoTime();
      Analysis before = last;
      Analysis analysis = check(editor.state(), before, findsMods);
      last = analysis;
      publisher.publish(analysis);
      if (options.logsTimings()) {
        publisher.log(
            "Checked "
                + analysis.prepared.resolvedDefs().size()
                + " defs in "
                + (System.nanoTime() - start) / 1_000_000
                + " ms");
      }
      if (before == null || !before.project.search().equals(analysis.project.search())) {
        watch(analysis.prepared);
      }
      analysis.assistant();
      ready = analysis;
      result.complete(analysis);
    } catch (RuntimeException | Error e) {
      publisher.fail(e);
      result.completeExceptionally(e);
    }
  }

  private Analysis check(Editor.State state, @Nullable Analysis before, boolean findsMods) {
    Project project = before == null || findsMods ? Project.of(options, state) : before.project;
    boolean isSame = before != null && before.project.search().equals(project.search());
    Prepared prepared = before != null && isSame ? before.prepared : project.loader().prepare();
    Map<Path, String> unsaved = new HashMap<>();
    for (Document document : state.documents()) {
      Path path = document.path();
      // A saved file is read from the disk, where its encoding can be wrong.
      if (path != null && !document.isSaved()) {
        unsaved.put(
            Analysis.fileOf(document, prepared)
                .map(file -> Path.of(file.name()))
                .orElseGet(() -> Uris.real(path)),
            document.draft().text());
      }
    }
    return new Analysis(
        project,
        isSame || !unsaved.isEmpty() ? prepared.again(unsaved) : prepared,
        state.documents(),
        copies);
  }

  private void watch(Prepared prepared) {
    stopWatching();
    try {
      watcher = prepared.watch(this::changed);
    } catch (UncheckedIOException e) {
      publisher.show(
          MessageType.Warning,
          "Changes that other programs make are seen only with your next edit: " + e.getMessage());
    }
  }

  private void stopWatching() {
    Optional.ofNullable(watcher).ifPresent(Watcher::close);
  }

  @Override
  public synchronized void close() {
    thread.execute(this::stopWatching);
    thread.shutdown();
  }
}
