package dev.defsmith.tools.lsp;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to check, on a thread of its own. The changes that come in during one check are
 * taken up together by the next. Where a check is slow, it waits for a pause in the typing, so that
 * it does not hold up completion.
 */
final class Schedule implements AutoCloseable {
  private static final long QUICK_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
  private static final int FIRST_FACTOR = 20;
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Checker checker;
  private final ExecutorService thread = Server.thread("defsmith-check");

  private @Nullable CompletableFuture<Analysis> waiting;
  private @Nullable CompletableFuture<Analysis> newest;

  /** The latest check, and the latest one that is also prepared to answer at once. */
  private @Nullable Analysis published;

  private @Nullable Analysis finished;
  private boolean mayHaveMoved;
  private boolean isSlow;
  private long due;

  Schedule(Checker checker) {
    this.checker = checker;
  }

  /** Asks for a check after an edit, which cannot change what is to be loaded. */
  synchronized void textChanged() {
    due = System.nanoTime() + (isSlow ? PAUSE_NANOS : 0);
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
    hurry();
  }

  /** The check that covers every change so far. */
  synchronized CompletableFuture<Analysis> current() {
    if (newest == null) {
      changed();
    }
    hurry();
    return requireNonNull(newest);
  }

  /** The latest finished check that knows a document, so that completion need not wait. */
  synchronized CompletableFuture<Analysis> recent(String uri) {
    return Stream.of(finished, published)
        .filter(analysis -> analysis != null && analysis.knows(uri))
        .findFirst()
        .map(CompletableFuture::completedFuture)
        .orElseGet(this::current);
  }

  private synchronized void hurry() {
    due = System.nanoTime();
    notifyAll();
  }

  private void run(CompletableFuture<Analysis> result) {
    try {
      boolean findsMods = awaitTurn();
      long start = System.nanoTime();
      Analysis analysis = checker.check(findsMods, this::changed);
      boolean isFirst;
      synchronized (this) {
        isFirst = published == null;
        published = analysis;
      }
      checker.prepareAnswers(analysis, isFirst);
      synchronized (this) {
        // The first check starts from nothing, so it takes several times as long as the next.
        isSlow = System.nanoTime() - start > (isFirst ? FIRST_FACTOR : 1) * QUICK_NANOS;
        finished = analysis;
      }
      result.complete(analysis);
    } catch (InterruptedException | RuntimeException | Error e) {
      checker.fail(e);
      result.completeExceptionally(e);
    }
  }

  /** Waits until a check is due, and says whether it must find the mods anew. */
  private synchronized boolean awaitTurn() throws InterruptedException {
    while (due - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, due - System.nanoTime());
    }
    boolean findsMods = mayHaveMoved;
    mayHaveMoved = false;
    waiting = null;
    return findsMods;
  }

  @Override
  public synchronized void close() {
    thread.execute(checker::stopWatching);
    thread.shutdown();
  }
}
