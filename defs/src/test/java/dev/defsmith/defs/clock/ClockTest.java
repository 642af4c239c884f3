package dev.defsmith.defs.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
  private final List<String> fired = new ArrayList<>();

  @Test
  void earlyTimersComeFirstAndThenTheOrderOfScheduling() {
    Clock clock = Clock.large("");
    clock.schedule(timer("far late", clock), 20_000, Timer.Phase.LATE);
    clock.schedule(timer("far early", clock), 20_000, Timer.Phase.EARLY);
    clock.advance(19_000);
    clock.schedule(timer("near late", clock), 20_000, Timer.Phase.LATE);
    clock.schedule(timer("near early", clock), 20_000, Timer.Phase.EARLY);

    clock.advance(5000);

    assertThat(fired)
        .containsExactly(
            "far early@20000", "near early@20000", "far late@20000", "near late@20000");
    assertThat(clock.now()).isEqualTo(24_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 30, 60, 144, 3000})
  void partsOfATickAddUp(int framesPerSecond) {
    Clock clock = Clock.small("");
    for (int i = 0; i < 600 * framesPerSecond; i++) {
      clock.pass(1.0 / framesPerSecond);
    }
    assertThat(clock.now()).isEqualTo(600_000);
  }

  @Property(tries = 100, seed = "1")
  void bothKindsOfClockFireAsASortedListWould(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 30_000) int horizon) {
    for (Clock clock : List.of(Clock.large(""), Clock.small(""))) {
      fired.clear();
      Random random = new Random(seed);
      List<Timer> timers = IntStream.range(0, 40).mapToObj(i -> timer("t" + i, clock)).toList();
      Map<Integer, Long> pending = new LinkedHashMap<>();
      List<String> expected = new ArrayList<>();
      for (int step = 0; step < 300; step++) {
        int id = random.nextInt(timers.size());
        clock.cancel(timers.get(id));
        pending.remove(id);
        if (random.nextInt(4) > 0) {
          pending.put(id, clock.now() + random.nextInt(horizon));
          clock.schedule(timers.get(id), pending.get(id), Timer.Phase.LATE);
        }
        clock.advance(random.nextInt(8) == 0 ? random.nextInt(horizon) : 0);
        pending.entrySet().stream()
            .filter(due -> due.getValue() <= clock.now())
            .sorted(Map.Entry.comparingByValue())
            .forEach(due -> expected.add("t" + due.getKey() + "@" + due.getValue()));
        pending.values().removeIf(tick -> tick <= clock.now());
      }
      assertThat(fired).isEqualTo(expected);
    }
  }

  private Timer timer(String name, Clock clock) {
    return new Timer() {
      @Override
      protected void fire() {
        fired.add(name + "@" + clock.now());
      }
    };
  }
}
