package dev.defsmith.core.read;

import java.util.List;
import java.util.function.Function;

/** Spreads work over all cores, unless there is too little to repay starting a thread. */
public final class Parallel {
  private static final int WORTH_IT = 32;

  private Parallel() {}

  /** The results in the order of the inputs. */
  public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
    return (inputs.size() < WORTH_IT ? inputs.stream() : inputs.parallelStream())
        .map(work)
        .toList();
  }
}
