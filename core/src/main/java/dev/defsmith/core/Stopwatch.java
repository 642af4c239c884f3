package dev.defsmith.core;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.read.XmlFile;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Times the stages of one load, and tells a listener how far it has come. */
final class Stopwatch {
  private static final int SLOWEST = 10;

  private final Consumer<Progress> listener;
  private final Map<Stage, Duration> stages = new EnumMap<>(Stage.class);
  private Stage stage = Stage.DISCOVER;
  private long since = System.nanoTime();
  private int steps;
  private int done;

  Stopwatch(Consumer<Progress> listener) {
    this.listener = listener;
    listener.accept(new Progress(stage, "", 0));
  }

  /** Ends the present stage and starts one that will call {@link #step} about so often. */
  synchronized void start(Stage next, int steps) {
    lap();
    this.stage = next;
    this.steps = steps;
    this.done = 0;
    listener.accept(new Progress(next, "", startOf(next)));
  }

  synchronized void step(String mod) {
    double end = stage == Stage.READ ? startOf(Stage.PATCH) : startOf(Stage.INHERIT);
    listener.accept(
        new Progress(stage, mod, startOf(stage) + (end - startOf(stage)) * ++done / (steps + 1)));
  }

  synchronized void finish() {
    lap();
    listener.accept(new Progress(stage, "", 1));
  }

  private void lap() {
    long now = System.nanoTime();
    stages.put(stage, Duration.ofNanos(now - since));
    since = now;
  }

  /** The usual shares of a large load. */
  private static double startOf(Stage stage) {
    return switch (stage) {
      case DISCOVER -> 0;
      case OPEN_JARS -> 0.1;
      case READ -> 0.15;
      case PATCH -> 0.45;
      case INHERIT -> 0.6;
      case BIND -> 0.7;
    };
  }

  synchronized Timings timings(List<XmlFile> files, List<OperationResult> operations) {
    Map<String, Duration> mods = new LinkedHashMap<>();
    files.forEach(
        file -> mods.merge(file.file().mod(), Duration.ofNanos(file.nanos()), Duration::plus));
    operations.forEach(
        run -> mods.merge(run.operation().mod(), Duration.ofNanos(run.nanos()), Duration::plus));
    return new Timings(
        ImmutableMap.copyOf(stages),
        ImmutableMap.<String, Duration>builder()
            .putAll(mods)
            .orderEntriesByValue(Comparator.reverseOrder())
            .buildOrThrow(),
        operations.stream()
            .collect(
                Comparators.greatest(SLOWEST, Comparator.comparingLong(OperationResult::nanos))));
  }
}
