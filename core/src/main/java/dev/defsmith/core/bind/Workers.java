package dev.defsmith.core.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shares a list among the cores, where each thread needs tools of its own. */
final class Workers {
  private static final int BATCH = 128;

  private Workers() {}

  /**
   * Gives each item to one worker, and waits for all.
   *
   * @param worker makes the worker of one thread, when that thread first has an item
   * @param first what this thread does before it joins in, if anything
   */
  static <T> void run(List<T> items, Supplier<Consumer<T>> worker, @Nullable Runnable first) {
    AtomicInteger next = new AtomicInteger();
    Runnable loop =
        () -> {
          Consumer<T> own = null;
          for (int at = next.getAndAdd(BATCH); at < items.size(); at = next.getAndAdd(BATCH)) {
            own = own == null ? worker.get() : own;
            for (int i = at; i < Math.min(items.size(), at + BATCH); i++) {
              own.accept(items.get(i));
            }
          }
        };
    int batches = (items.size() + BATCH - 1) / BATCH;
    int helpers =
        Math.min(ForkJoinPool.getCommonPoolParallelism(), first == null ? batches - 1 : batches);
    List<ForkJoinTask<?>> tasks = new ArrayList<>();
    for (int i = 0; i < helpers; i++) {
      tasks.add(ForkJoinPool.commonPool().submit(loop));
    }
    if (first != null) {
      first.run();
    }
    loop.run();
    tasks.forEach(ForkJoinTask::join);
  }
}
