package dev.defsmith.defs.potion;

import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a drink or a throw takes: which stack, and how many of it. */
final class Consumption {
  private Consumption() {}

  /** The item or feat that was picked, also if another grants the ability; else the one in use. */
  static @Nullable Holder picked(EffectArgs args) {
    int steps = args.self() instanceof Ability ability ? ability.props().targets().size() : 0;
    for (int step = 0; step < steps; step++) {
      Pick aim = args.pick(step).aim();
      if (aim != null && aim.holder() != null && !aim.holder().isUnit()) {
        return aim.holder();
      }
    }
    return args.item();
  }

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
