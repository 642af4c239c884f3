package dev.defsmith.core.patch;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Lists;
import dev.defsmith.core.read.Parallel;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Results that another thread works out one batch ahead of their use. As it gets no further ahead,
 * they are gone before the garbage collector would have to copy them.
 */
final class Lookahead<T, R> extends AbstractIterator<R> {
  private static final int BATCH = 16;

  private final Iterator<List<T>> batches;
  private final Function<T, R> work;
  private Iterator<R> present = Collections.emptyIterator();
  private @Nullable Supplier<List<R>> coming;

  Lookahead(List<T> inputs, Function<T, R> work) {
    this.batches = Lists.partition(inputs, BATCH).iterator();
    this.work = work;
  }

  @Override
  protected @Nullable R computeNext() {
    if (!present.hasNext() && (coming != null || batches.hasNext())) {
      present = (coming != null ? coming : nextBatch()).get().iterator();
      coming = batches.hasNext() ? Parallel.meanwhile(nextBatch()) : null;
    }
    return present.hasNext() ? present.next() : endOfData();
  }

  private Supplier<List<R>> nextBatch() {
    List<T> batch = batches.next();
    return () -> batch.stream().map(work).toList();
  }
}
