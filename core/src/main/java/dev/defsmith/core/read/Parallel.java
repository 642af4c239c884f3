package dev.defsmith.core.read;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Spreads work over all cores, unless there is too little to repay starting a thread. */
public final class Parallel {
  private static final int WORTH_IT = 32;

  /** Threads take items in batches: enough of them to end together, and none too large. */
  private static final int BATCHES = 64;

  private static final int MAX_BATCH = 128;

  private Parallel() {}

  /** A result that another thread works out, unless the caller asks for it first. */
  public static <R> Supplier<R> meanwhile(Supplier<R> work) {
    ForkJoinTask<R> task = ForkJoinPool.commonPool().submit(work::get);
    return task::join;
  }

  /** The results in the order of the inputs. */
  public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
    return mapWith(inputs, () -> work);
  }

  /** Like {@link #map}, where each thread that takes part makes a worker of its own. */
  public static <T, R> List<R> mapWith(List<T> inputs, Supplier<Function<T, R>> worker) {
    List<R> results = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    share(
        inputs.size(),
        () -> {
          Function<T, R> own = worker.get();
          return i -> results.set(i, own.apply(inputs.get(i)));
        });
    return Collections.unmodifiableList(results);
  }

  /** Like {@link #mapWith}, for work that has no result. */
  public static <T> void forEach(List<T> inputs, Supplier<Consumer<T>> worker) {
    share(
        inputs.size(),
        () -> {
          Consumer<T> own = worker.get();
          return i -> own.accept(inputs.get(i));
        });
  }

  private static void share(int count, Supplier<IntConsumer> worker) {
    int batch = Math.min(MAX_BATCH, 1 + count / BATCHES);
    AtomicInteger next = new AtomicInteger();
    Runnable loop =
        () -> {
          IntConsumer own = null;
          for (int at = next.getAndAdd(batch); at < count; at = next.getAndAdd(batch)) {
            own = own == null ? worker.get() : own;
            for (int i = at; i < Math.min(count, at + batch); i++) {
              own.accept(i);
            }
          }
        };
    List<ForkJoinTask<?>> helpers = new ArrayList<>();
    while (helpers.size() < Math.min(ForkJoinPool.getCommonPoolParallelism(), count / WORTH_IT)) {
      helpers.add(ForkJoinPool.commonPool().submit(loop));
    }
    try {
      loop.run();
    } finally {
      // After a failure no thread starts another batch, and none outlasts this call.
      next.set(count);
      // From the end, as only so can this thread take back what a busy pool has not begun.
      Lists.reverse(helpers).forEach(ForkJoinTask::quietlyJoin);
    }
    helpers.forEach(ForkJoinTask::join);
  }
}
