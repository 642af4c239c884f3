package dev.defsmith.tools.output;

import com.google.common.base.Strings;
import dev.defsmith.core.Timings;
import dev.defsmith.core.patch.OperationResult;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Where the time of a load went. */
public final class TimingsReport {
  private static final int MODS_SHOWN = 20;

  private TimingsReport() {}

  public static void print(Timings timings, Channel out) {
    out.line(Style.BOLD.of("Time per stage"));
    timings.stages().forEach((stage, time) -> row(time, Words.id(stage), out));
    row(timings.stages().values().stream().reduce(Duration.ZERO, Duration::plus), "in all", out);
    out.line(Style.BOLD.of("Time per mod, reading and patching"));
    List<Map.Entry<String, Duration>> mods = List.copyOf(timings.mods().entrySet());
    mods.stream().limit(MODS_SHOWN).forEach(mod -> row(mod.getValue(), mod.getKey(), out));
    if (mods.size() > MODS_SHOWN) {
      Duration rest =
          mods.stream()
              .skip(MODS_SHOWN)
              .map(Map.Entry::getValue)
              .reduce(Duration.ZERO, Duration::plus);
      row(rest, Words.count(mods.size() - MODS_SHOWN, "other mod"), out);
    }
    if (!timings.slowestOperations().isEmpty()) {
      out.line(Style.BOLD.of("Slowest operations"));
    }
    for (OperationResult slow : timings.slowestOperations()) {
      row(Duration.ofNanos(slow.nanos()), slow.origin() + "  " + slow.className(), out);
    }
  }

  /** All times are in milliseconds. */
  public static Json json(Timings timings) {
    Json stages = new Json();
    timings.stages().forEach((stage, time) -> stages.with(Words.id(stage), millis(time)));
    Json mods = new Json();
    timings.mods().forEach((mod, time) -> mods.with(mod, millis(time)));
    return new Json()
        .with("stages", stages)
        .with("mods", mods)
        .with(
            "slowestOperations",
            timings.slowestOperations(),
            slow ->
                new Json().at(slow.origin()).with("time", millis(Duration.ofNanos(slow.nanos()))));
  }

  private static void row(Duration time, String what, Channel out) {
    out.line(Strings.padStart("" + millis(time), 9, ' '), " ms  ", what);
  }

  private static double millis(Duration time) {
    return Math.round(time.toNanos() / 1e5) / 10.0;
  }
}
