package dev.defsmith.core.read;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Supplier;

/** Spreads work over all cores, unless there is too little to repay starting a thread. */
public final class Parallel {
  private static final int WORTH_IT = 32;

  private Parallel() {}

  /** Results that other threads work out in order, while the caller takes them one by one. */
  public static <T, R> List<Supplier<R>> ahead(List<T> inputs, Function<T, R> work) {
    List<Supplier<R>> results = new ArrayList<>(inputs.size());
    inputs.forEach(input -> results.add(Suppliers.memoize(() -> work.apply(input))));
    if (inputs.size() >= WORTH_IT) {
      ForkJoinPool.commonPool()
          .execute(() -> results.stream().map(Supplier::get).forEach(kept -> {}));
    }
    return results;
  }

  /** The results in the order of the inputs. */
  public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
    return (inputs.size() < WORTH_IT ? inputs.stream() : inputs.parallelStream())
        .map(work)
        .toList();
  }
}
