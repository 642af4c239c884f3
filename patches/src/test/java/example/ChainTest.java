package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.patches.Original0;
import dev.defsmith.patches.Wrap;
import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.weave.PatchException;
import dev.defsmith.patches.weave.Patcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChainTest extends Patching {
  static class Game {
    static String path() {
      return ".";
    }
  }

  static class A {
    @Wrap(type = Game.class, method = "path")
    static String path(Original0<String> original) {
      return "A" + original.call();
    }
  }

  static class B {
    @Wrap(type = Game.class, method = "path")
    static String path(Original0<String> original) {
      return "B" + original.call();
    }
  }

  static class High {
    @Wrap(type = Game.class, method = "path", priority = 5)
    static String path(Original0<String> original) {
      return "H" + original.call();
    }
  }

  static class Eager {
    @Wrap(
        type = Game.class,
        method = "path",
        priority = -5,
        before = {"high", "Absent"})
    static String path(Original0<String> original) {
      return "E" + original.call();
    }
  }

  static class Modest {
    @Wrap(type = Game.class, method = "path", priority = 9, after = "A")
    static String path(Original0<String> original) {
      return "M" + original.call();
    }
  }

  static class Torn {
    @Wrap(type = Game.class, method = "path", before = "A", after = "Modest")
    static String path(Original0<String> original) {
      return "T" + original.call();
    }
  }

  static class HalfRight {
    @Wrap(type = Game.class, method = "path")
    static String path(Original0<String> original) {
      return "?";
    }

    @Wrap(type = Game.class, method = "gone")
    static String gone(Original0<String> original) {
      return "?";
    }
  }

  @Test
  void higherPriorityIsOutermostAndThenTheEarlierMod() {
    apply(B.class, A.class, High.class);
    assertThat(Game.path()).isEqualTo("HBA.");
  }

  @Test
  void aLargeModsPatchesNestInTheOrderOfItsClasses() {
    List<ClassFile> classes = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      classes.add(ClassFile.of(i % 3 == 0 ? A.class : B.class).orElseThrow());
    }
    patcher.apply(List.of(PatchSet.check("Large", A.class.getClassLoader(), classes)));
    assertThat(Game.path()).isEqualTo("ABB".repeat(40) + ".");
  }

  @Test
  void namingAModBeatsPriority() {
    apply(High.class, Eager.class);
    assertThat(Game.path()).isEqualTo("EH.");
    apply(Modest.class, A.class, B.class);
    assertThat(Game.path()).isEqualTo("AMB.");
  }

  @Test
  void aCycleIsNamedAndChangesNothing() {
    apply(B.class);
    assertThatThrownBy(() -> apply(A.class, Modest.class, Torn.class))
        .isInstanceOf(PatchException.class)
        .hasMessageContainingAll("cannot be ordered", "Modest (", "A (", "Torn (");
    assertThat(Game.path()).isEqualTo("B.");
  }

  @Test
  void aModWithOneFaultyPatchGetsNone() {
    assertThatThrownBy(() -> apply(HalfRight.class)).hasMessageContaining("has no method gone");
    assertThat(Game.path()).isEqualTo(".");
  }

  @Test
  void aModThatIsLoadedTwiceIsAppliedOnceUntilBothAreClosed() {
    apply(A.class, B.class);
    try (Patcher second = new Patcher(failure -> {})) {
      second.apply(List.of(PatchSet.of("a", High.class)));
      assertThat(Game.path()).isEqualTo("HB.");
    }
    assertThat(Game.path()).isEqualTo("AB.");
    try (Patcher second = new Patcher(failure -> {})) {
      second.apply(mods(A.class, B.class));
      assertThat(Game.path()).isEqualTo("AB.");
      patcher.close();
      assertThat(Game.path()).isEqualTo("AB.");
    }
    assertThat(Game.path()).isEqualTo(".");
  }

  @Property(tries = 30, seed = "4")
  void afterAnyHistoryTheChainIsThatOfTheLastList(@ForAll long seed) {
    Random random = new Random(seed);
    List<PatchSet> all = new ArrayList<>(mods(A.class, B.class, High.class));
    try (Patcher own = new Patcher(failure -> {})) {
      for (int step = 0; step < 4; step++) {
        Collections.shuffle(all, random);
        List<PatchSet> some = all.subList(0, random.nextInt(4));
        own.apply(some);
        String order = some.stream().map(PatchSet::mod).collect(Collectors.joining());
        String expected = (order.contains("High") ? "H" : "") + order.replace("High", "") + ".";
        assertThat(Game.path()).isEqualTo(expected);
      }
    }
  }

  @Test
  void threadsSeeOnlyWholeChainsWhilePatchesAreSwapped() throws InterruptedException {
    List<List<PatchSet>> lists = List.of(mods(A.class, B.class), mods(High.class), List.of());
    Set<String> seen = ConcurrentHashMap.newKeySet();
    AtomicBoolean running = new AtomicBoolean(true);
    AtomicLong calls = new AtomicLong();
    Runnable caller =
        () -> {
          while (running.get()) {
            try {
              seen.add(Game.path());
            } catch (RuntimeException | Error e) {
              seen.add(e.toString());
            }
            calls.incrementAndGet();
          }
        };
    List<Thread> threads = Stream.generate(() -> new Thread(caller)).limit(3).toList();
    threads.forEach(Thread::start);
    try {
      for (int swap = 0; swap < 21; swap++) {
        patcher.apply(lists.get(swap % 3));
        for (long until = calls.get() + 500; calls.get() < until; ) {
          Thread.onSpinWait();
        }
      }
    } finally {
      running.set(false);
    }
    for (Thread thread : threads) {
      thread.join();
    }
    assertThat(seen).containsExactlyInAnyOrder("AB.", "H.", ".");
  }
}
