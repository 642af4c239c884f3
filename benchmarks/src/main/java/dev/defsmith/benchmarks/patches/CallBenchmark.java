package dev.defsmith.benchmarks.patches;

import dev.defsmith.patches.Original2;
import dev.defsmith.patches.Wrap;
import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.weave.Patcher;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;

/** A patched call, beside the same logic written in place. Run it with {@code -prof gc}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(2)
public class CallBenchmark {
  static final class Game {
    int strength = 3;

    int plain(int x) {
      return x * strength;
    }

    int one(int x) {
      return x * strength;
    }

    int five(int x) {
      return x * strength;
    }

    int boxed(int x) {
      return x * strength;
    }
  }

  static final class Patches {
    private Patches() {}

    interface Damage {
      int call(Game self, int x);
    }

    @Wrap(type = Game.class, method = "one")
    static int one1(Game self, int x, Damage original) {
      return original.call(self, x + 1) ^ 1;
    }

    @Wrap(type = Game.class, method = "five")
    static int five1(Game self, int x, Damage original) {
      return original.call(self, x + 1) ^ 1;
    }

    @Wrap(type = Game.class, method = "five")
    static int five2(Game self, int x, Damage original) {
      return original.call(self, x + 2) ^ 2;
    }

    @Wrap(type = Game.class, method = "five")
    static int five3(Game self, int x, Damage original) {
      return original.call(self, x + 3) ^ 3;
    }

    @Wrap(type = Game.class, method = "five")
    static int five4(Game self, int x, Damage original) {
      return original.call(self, x + 4) ^ 4;
    }

    @Wrap(type = Game.class, method = "five")
    static int five5(Game self, int x, Damage original) {
      return original.call(self, x + 5) ^ 5;
    }

    @Wrap(type = Game.class, method = "boxed")
    static int boxed(Game self, int x, Original2<Game, Integer, Integer> original) {
      return original.call(self, x + 1) ^ 1;
    }
  }

  private final Game game = new Game();
  int input = 1000;

  /** Another thread makes the first calls, as a loading thread does before a game's own. */
  @Setup
  public void patch() {
    new Patcher(failure -> {}).apply(List.of(PatchSet.of("Benchmark", Patches.class)));
    if (!CompletableFuture.supplyAsync(this::agrees).join()) {
      throw new IllegalStateException("The patched and the written logic differ");
    }
  }

  private boolean agrees() {
    return oneWrap() == oneInPlace()
        && oneWrapBoxed() == oneInPlace()
        && fiveWraps() == fiveInPlace();
  }

  @Benchmark
  public int oneInPlace() {
    return game.plain(input + 1) ^ 1;
  }

  @Benchmark
  public int oneWrap() {
    return game.one(input);
  }

  @Benchmark
  @Threads(2)
  public int oneWrapOnTwoThreads() {
    return game.one(input);
  }

  @Benchmark
  public int oneWrapBoxed() {
    return game.boxed(input);
  }

  @Benchmark
  public int fiveInPlace() {
    return game.plain(input + 1 + 2 + 3 + 4 + 5) ^ 0x5 ^ 0x4 ^ 0x3 ^ 0x2 ^ 0x1;
  }

  @Benchmark
  public int fiveWraps() {
    return game.five(input);
  }
}
