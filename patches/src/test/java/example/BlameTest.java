package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.defsmith.patches.Before;
import dev.defsmith.patches.Original0;
import dev.defsmith.patches.VoidOriginal2;
import dev.defsmith.patches.Wrap;
import dev.defsmith.patches.weave.Blame;
import dev.defsmith.patches.weave.PatchFailure;
import dev.defsmith.patches.weave.Patcher;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class BlameTest extends Patching {
  static class Game {
    static void act(String who, IOException exception) throws IOException {
      if (who.equals("game")) {
        throw exception;
      }
    }

    static void turn() {}

    static int depth() {
      return 0;
    }
  }

  static class Outer {
    @Wrap(type = Game.class, method = "act")
    static void act(String who, IOException exception, VoidOriginal2<String, IOException> original)
        throws IOException {
      original.call(who, exception);
      if (who.equals("outer")) {
        throw exception;
      }
    }

    @Before(type = Game.class, method = "turn")
    static void turn() throws IOException {
      Game.act("inner", new IOException());
    }

    @Wrap(type = Game.class, method = "depth")
    static int depth(Original0<Integer> original) {
      return original.call() + 1;
    }
  }

  static class Inner {
    @Before(type = Game.class, method = "act")
    static void act(String who, IOException exception) throws IOException {
      if (who.equals("inner")) {
        throw exception;
      }
    }
  }

  private final IOException exception = new IOException("boom");

  private Throwable thrownBy(String who) {
    return catchThrowable(() -> Game.act(who, exception));
  }

  @Test
  void theGamesExceptionBlamesNobody() {
    apply(Outer.class, Inner.class);
    assertThat(thrownBy("game")).isSameAs(exception).hasNoSuppressedExceptions();
    assertThat(failures).isEmpty();
  }

  @Test
  void aPatchsExceptionTravelsOnAndBlamesOnlyItsMod() {
    apply(Outer.class, Inner.class);
    assertThat(thrownBy("inner")).isSameAs(exception);
    String patch = "@Before example.BlameTest$Inner.act";
    String target = "example.BlameTest$Game.act(String, IOException)";
    assertThat(failures).containsExactly(new PatchFailure("Inner", patch, target, exception));
    assertThat(exception.getSuppressed())
        .extracting(Throwable::getMessage)
        .containsExactly("thrown by mod Inner: " + patch + " on " + target);
  }

  @Test
  void anExceptionThatIsThrownAgainIsHeardEachTimeButNotedOnce() {
    apply(Outer.class, Inner.class);
    for (String who : new String[] {"game", "outer", "game", "outer"}) {
      assertThat(thrownBy(who)).isSameAs(exception);
    }
    assertThat(failures).extracting(PatchFailure::mod).containsExactly("Outer", "Outer");
    assertThat(exception.getSuppressed()).hasSize(1);
  }

  @Test
  void aPatchThatCallsAFailingPatchIsNotBlamedAsWell() {
    apply(Outer.class, Inner.class);
    Throwable thrown = catchThrowable(Game::turn);
    assertThat(failures).extracting(PatchFailure::mod).containsExactly("Inner");
    assertThat(Arrays.stream(thrown.getStackTrace()).limit(2))
        .extracting(StackTraceElement::getClassName)
        .containsExactly(Outer.class.getName(), Game.class.getName());
    assertThat(thrown.getStackTrace()[1].getLineNumber()).isPositive();
  }

  @Test
  void aListenerThatThrowsIsLoggedAndDoesNotReplaceTheException() {
    List<Throwable> logged = new ArrayList<>();
    Logger logger = Logger.getLogger(Blame.class.getName());
    logger.setFilter(record -> !logged.add(record.getThrown()));
    try (Patcher careless =
        new Patcher(
            failure -> {
              throw new IllegalStateException("careless");
            })) {
      careless.apply(mods(Inner.class));
      assertThat(thrownBy("inner")).isSameAs(exception);
    } finally {
      logger.setFilter(null);
    }
    assertThat(logged).extracting(Throwable::getMessage).containsExactly("careless");
  }

  @Test
  void noCallSkipsItsPatchAroundAStackOverflow() throws Throwable {
    // The first hot method handle loads a class. With no stack left, the JVM would print an alarm.
    MethodHandle unrelated = MethodHandles.constant(int.class, 0);
    for (int call = 0; call < 200; call++) {
      unrelated.invoke();
    }
    apply(Outer.class);
    assertThat(Game.depth()).isEqualTo(1);
    assertThat(skippedOnTheWayBack()).isZero();
  }

  /** Calls the patched method with every amount of stack left, from none upwards. */
  @SuppressWarnings("InfiniteRecursion")
  private static int skippedOnTheWayBack() {
    int skipped = 0;
    try {
      skipped = skippedOnTheWayBack();
      return skipped + 1 - Game.depth();
    } catch (StackOverflowError e) {
      return skipped;
    }
  }
}
