package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.patches.Original0;
import dev.defsmith.patches.Original1;
import dev.defsmith.patches.Original2;
import dev.defsmith.patches.VoidOriginal2;
import dev.defsmith.patches.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class TargetsTest extends Patching {
  static final List<String> LOG = new ArrayList<>();

  interface Named {
    default String title() {
      return "sir";
    }

    static String rank() {
      return "knight";
    }
  }

  static class Base {
    protected String greet() {
      return "base";
    }
  }

  static class Hero extends Base implements Named, Comparable<Hero> {
    int health;

    private String secret() {
      return "secret";
    }

    @Override
    protected String greet() {
      Supplier<String> later = () -> secret();
      return "hero " + super.greet() + " " + later.get();
    }

    final synchronized boolean locked() {
      return Thread.holdsLock(this);
    }

    void heal(int amount) {
      health += amount;
    }

    void heal(String how) {
      health = how.length();
    }

    @Override
    public int compareTo(Hero other) {
      return health - other.health;
    }

    static <T> T first(List<T> items) {
      return items.get(0);
    }

    static String join(String... parts) {
      return String.join("-", parts);
    }

    static int factorial(int n) {
      return n <= 1 ? 1 : n * factorial(n - 1);
    }

    static int countDown(int n) {
      while (n > 0) {
        n -= 3;
      }
      return n;
    }

    double mix(long a, byte b, double c, boolean d, char e, float f, short g) {
      return a + b + c + (d ? e : 0) + f + g;
    }
  }

  static class Brackets {
    @Wrap(type = Hero.class, method = "secret")
    static String secret(Hero self, Original1<Hero, String> original) {
      return "<" + original.call(self) + ">";
    }

    @Wrap(type = Base.class, method = "greet")
    static String base(Base self, Original1<Base, String> original) {
      return "(" + original.call(self) + ")";
    }

    @Wrap(type = Hero.class, method = "greet")
    static String hero(Hero self, Original1<Hero, String> original) {
      return "[" + original.call(self) + "]";
    }

    @Wrap(type = Named.class, method = "title")
    static String title(Named self, Original1<Named, String> original) {
      return original.call(self) + "!";
    }

    @Wrap(type = Named.class, method = "rank")
    static String rank(Original0<String> original) {
      return original.call() + "?";
    }
  }

  @Test
  void privateOverriddenAndSuperMethodsAreEachWrappedOnce() {
    apply(Brackets.class);
    assertThat(new Hero().greet()).isEqualTo("[hero (base) <secret>]");
  }

  @Test
  void defaultAndStaticMethodsOfAnInterfaceAreWrapped() {
    apply(Brackets.class);
    assertThat(new Hero().title() + Named.rank()).isEqualTo("sir!knight?");
  }

  static class Shapes {
    interface Mix {
      double call(Hero self, long a, byte b, double c, boolean d, char e, float f, short g);
    }

    @Wrap(type = Hero.class, method = "mix")
    static double mix(
        Hero self, long a, byte b, double c, boolean d, char e, float f, short g, Mix original) {
      return -original.call(self, a, b, c, d, e, f, g);
    }

    @Wrap(type = Hero.class, method = "locked")
    static boolean locked(Hero self, Original1<Hero, Boolean> original) {
      self.health = Thread.holdsLock(self) ? 1 : 2;
      return original.call(self);
    }

    @Wrap(type = Hero.class, method = "heal")
    static void twice(Hero self, int amount, VoidOriginal2<Hero, Integer> original) {
      original.call(self, amount);
      original.call(self, amount * 10);
    }

    @Wrap(type = Hero.class, method = "compareTo")
    static int never(Hero self, Hero other, Original2<Hero, Hero, Integer> original) {
      return 99;
    }

    @Wrap(type = Hero.class, method = "first")
    static <T> T last(List<T> items, Original1<List<T>, T> original) {
      return original.call(items.subList(items.size() - 1, items.size()));
    }

    @Wrap(type = Hero.class, method = "join")
    static String join(String[] parts, Original1<String[], String> original) {
      return original.call(new String[] {parts[1], parts[0]});
    }

    @Wrap(type = Hero.class, method = "factorial")
    static int factorial(int n, IntUnaryOperator original) {
      return original.applyAsInt(n) + 1;
    }

    @Wrap(type = Hero.class, method = "countDown")
    static int elsewhere(int n, UnaryOperator<Integer> original) {
      return CompletableFuture.supplyAsync(() -> original.apply(n)).join() * 100;
    }
  }

  @Test
  void everyPrimitivePassesThroughAModsOwnInterface() {
    apply(Shapes.class);
    assertThat(new Hero().mix(1L << 40, (byte) 2, 0.5, true, 'a', 0.25f, (short) 3))
        .isEqualTo(-((1L << 40) + 102.75));
  }

  @Test
  void aWrapOfASynchronizedMethodHoldsItsLock() {
    apply(Shapes.class);
    Hero hero = new Hero();
    assertThat(hero.locked()).isTrue();
    assertThat(hero.health).isEqualTo(1);
  }

  @Test
  void theParametersChooseTheOverloadAndTheOriginalCanRunTwice() {
    apply(Shapes.class);
    Hero hero = new Hero();
    hero.heal("ab");
    hero.heal(3);
    assertThat(hero.health).isEqualTo(35);
  }

  @Test
  void aCallThroughABridgeIsWrappedAndTheOriginalCanBeSkipped() {
    apply(Shapes.class);
    Comparable<Hero> hero = new Hero();
    assertThat(hero.compareTo(null)).isEqualTo(99);
  }

  @Test
  void genericAndVarargsMethodsGetOtherArguments() {
    apply(Shapes.class);
    assertThat(Hero.first(List.of("a", "b", "c"))).isEqualTo("c");
    assertThat(Hero.join("a", "b")).isEqualTo("b-a");
  }

  @Test
  void recursionIsWrappedAtEveryLevel() {
    apply(Shapes.class);
    assertThat(Hero.factorial(3)).isEqualTo(3 * (2 * (1 + 1) + 1) + 1);
  }

  @Test
  void theOriginalRunsOnAnyThreadAlsoIfItsBodyBeginsWithALoop() {
    apply(Shapes.class);
    assertThat(Hero.countDown(7)).isEqualTo(-200);
  }

  static class Sleeper {
    static final int START = value();

    static {
      LOG.add("target initialised");
    }

    static int value() {
      return 1;
    }
  }

  static class Waker {
    static {
      LOG.add("patch initialised");
    }

    @Wrap(typeName = "example.TargetsTest.Sleeper", method = "value")
    static int value(Original0<Integer> original) {
      return original.call() + 1;
    }
  }

  @Test
  void patchingInitialisesNoClassAndReachesCallsFromAnInitialiser() {
    apply(Waker.class);
    assertThat(LOG).isEmpty();
    assertThat(Sleeper.START).isEqualTo(2);
    assertThat(LOG).containsExactly("patch initialised", "target initialised");
  }

  static class Unseen {
    @Wrap(typeName = "example.TargetsTest$Hero", method = "secret")
    static Object secret(Object self, Original1<Object, Object> original) {
      return original.call(self) + "s";
    }
  }

  @Test
  void objectStandsForTypesThatAPatchCannotSee() {
    apply(Unseen.class, Brackets.class);
    assertThat(new Hero().secret()).isEqualTo("<secret>s");
  }

  static class Hot {
    static int step(int x) {
      return x + 1;
    }

    static int run(int times) {
      int x = 0;
      for (int i = 0; i < times; i++) {
        x = step(x);
      }
      return x;
    }
  }

  static class Stride {
    @Wrap(type = Hot.class, method = "step")
    static int step(int x, IntUnaryOperator original) {
      return original.applyAsInt(x) + 1;
    }
  }

  @Test
  void aMethodThatWasAlreadyInlinedIsPatchedAndUnpatched() {
    for (int i = 0; i < 20_000; i++) {
      assertThat(Hot.run(100) == 100).isTrue();
    }
    apply(Stride.class);
    assertThat(Hot.run(1_000_000)).isEqualTo(2_000_000);
    patcher.close();
    assertThat(Hot.run(1_000_000)).isEqualTo(1_000_000);
  }
}
