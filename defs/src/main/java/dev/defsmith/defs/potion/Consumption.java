package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Holder;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many of a stack an action takes, given what each aspect of the item asks for. */
final class Consumption {
  private Consumption() {}

  /** The largest count, and not their sum; none unless every aspect asks for some. */
  static int of(IntStream counts) {
    IntSummaryStatistics all = counts.summaryStatistics();
    return all.getCount() == 0 || all.getMin() == 0 ? 0 : all.getMax();
  }

  static @Nullable String shortage(Holder holder, int needed) {
    return holder instanceof Item item && item.count() < needed
        ? "it takes " + needed + " of " + item + ", and there are only " + item.count()
        : null;
  }
}
