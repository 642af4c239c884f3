package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.patches.After;
import dev.defsmith.patches.Before;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BeforeAndAfterTest extends Patching {
  static class Chest {
    final List<String> log;

    Chest(List<String> log) {
      this(log, 1L);
      log.add("short constructor");
    }

    Chest(List<String> log, long size) {
      this.log = log;
      if (size == 0) {
        return;
      }
      log.add("long constructor");
    }

    void open() {
      log.add("open");
    }

    long gold(int luck) {
      return 100L / luck;
    }

    String label() {
      return "oak";
    }
  }

  static class Methods {
    @Before(type = Chest.class, method = "open")
    static void creak(Chest self) {
      self.log.add("creak");
    }

    @After(type = Chest.class, method = "open")
    static void shine(Chest self) {
      self.log.add("shine");
    }

    @After(type = Chest.class, method = "gold", priority = 1)
    static void watch(long result, Chest self, int luck) {
      self.log.add("saw " + result);
    }

    @After(type = Chest.class, method = "gold")
    static long more(long result, Chest self, int luck) {
      return result + luck;
    }

    @Before(type = Chest.class, method = "label")
    static void read(Chest self) {
      self.log.add("read");
    }

    @After(type = Chest.class, method = "label")
    static String shout(CharSequence result, Chest self) {
      return result + "!";
    }
  }

  static class Constructors {
    @Before(type = Chest.class, method = "<init>")
    static void begin(List<String> log) {
      log.add("before");
    }

    @After(type = Chest.class, method = "<init>")
    static void made(Chest self, List<String> log, long size) {
      self.log.add("made " + size);
    }
  }

  private final List<String> log = new ArrayList<>();

  @Test
  void theyRunAroundTheBody() {
    apply(Methods.class);
    Chest chest = new Chest(log, 0);
    chest.open();
    assertThat(chest.label()).isEqualTo("oak!");
    assertThat(log).containsExactly("creak", "open", "shine", "read");
  }

  @Test
  void afterReplacesOrOnlyWatchesTheResult() {
    apply(Methods.class);
    assertThat(new Chest(log, 0).gold(4)).isEqualTo(29);
    assertThat(log).containsExactly("saw 29");
  }

  @Test
  void afterDoesNotRunIfTheBodyThrows() {
    apply(Methods.class);
    assertThatThrownBy(() -> new Chest(log, 0).gold(0)).isInstanceOf(ArithmeticException.class);
    assertThat(log).isEmpty();
    assertThat(failures).isEmpty();
  }

  @Test
  void eachConstructorIsPatchedByItselfAtEveryReturn() {
    apply(Constructors.class);
    assertThat(new Chest(log).log)
        .containsExactly("before", "long constructor", "made 1", "short constructor");
    assertThat(new Chest(new ArrayList<>(), 0).log).containsExactly("made 0");
    patcher.close();
    assertThat(new Chest(new ArrayList<>(), 0).log).isEmpty();
  }
}
