package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.patches.After;
import dev.defsmith.patches.Before;
import dev.defsmith.patches.Original1;
import dev.defsmith.patches.Original2;
import dev.defsmith.patches.Wrap;
import dev.defsmith.patches.WrapCall;
import dev.defsmith.patches.check.PatchFault;
import dev.defsmith.patches.check.PatchSet;
import java.util.ArrayList;
import java.util.function.ToIntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
  abstract static class Base {
    void rest() {}

    abstract void think();
  }

  abstract static class Mage extends Base {
    int cast(String spell) {
      return spell.length();
    }

    void say(String words) {
      var unused = words.length();
    }

    void say(StringBuilder words) {
      var unused = words.toString().length();
    }

    void ritual(int a, int b, int c, int d, int e, long f) {}
  }

  static class Bad {
    @Before(typeName = "example.Gone", method = "cast")
    static void noClass() {}

    @Before(method = "cast")
    static void noType() {}

    @Before(type = Mage.class, method = "cats")
    static void noMethod() {}

    @Before(type = Mage.class, method = "rest")
    static void inherited(Mage self) {}

    @Before(type = Base.class, method = "think")
    static void noBody(Base self) {}

    @Before(type = ArrayList.class, method = "size")
    static void jdk(Object self) {}

    @Before(type = PatchSet.class, method = "mod")
    static void layer(PatchSet self) {}

    @Before(type = Mage.class, method = "cast")
    void instance(Mage self, String spell) {}

    @Wrap(type = Mage.class, method = "cast")
    static int noSelf(String spell, Original1<String, Integer> original) {
      return 0;
    }

    @Wrap(type = Mage.class, method = "cast")
    static long result(Mage self, String spell, Original2<Mage, String, Integer> original) {
      return 0;
    }

    @Wrap(type = Mage.class, method = "cast")
    static int generics(Mage self, String spell, Original2<Mage, String, Long> original) {
      return 0;
    }

    @Wrap(type = Mage.class, method = "cast")
    static int notFunctional(Mage self, String spell, String original) {
      return 0;
    }

    @Wrap(type = Mage.class, method = "ritual")
    static void many() {}

    @After(type = Mage.class, method = "cast")
    static int noResult(Mage self, String spell) {
      return 0;
    }

    @Before(type = Mage.class, method = "cast")
    static boolean prefix(Mage self, String spell) {
      return false;
    }

    @Before(type = Mage.class, method = "say")
    static void twoFit(Mage self, CharSequence words) {}

    @Wrap(type = Mage.class, method = "<init>")
    static void constructor() {}

    @WrapCall(type = Mage.class, method = "<clinit>", call = "length")
    static void initialiser() {}

    @WrapCall(type = Mage.class, method = "cast", call = "size")
    static void noCall() {}

    @WrapCall(type = Mage.class, method = "say", call = "length")
    static int twoCallers(String self, ToIntFunction<String> original) {
      return 0;
    }

    @WrapCall(type = Mage.class, method = "cast", call = "length", occurrence = 2)
    static int noSecond(String self, ToIntFunction<String> original) {
      return 0;
    }
  }

  private static final PatchSet CHECKED = PatchSet.of("M", Bad.class);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          noClass       | MISSING_CLASS    | there is no class example.Gone
          noType        | AMBIGUOUS        | must name exactly one class
          noMethod      | MISSING_MEMBER   | has no method cats; the names to choose from are: <init>, cast, ritual, say
          inherited     | INHERITED_MEMBER | only inherits the method rest from example.FaultsTest$Base
          noBody        | UNPATCHABLE      | is abstract or native
          jdk           | UNPATCHABLE      | java.util.ArrayList belongs to the JDK
          layer         | UNPATCHABLE      | part of the patch layer
          instance      | NOT_STATIC       | @Before instance is not static
          noSelf        | SIGNATURE        | write static int noSelf(Mage self, String arg1, Original2<Mage, String, Integer> original)
          result        | SIGNATURE        | the return type of @Wrap result
          generics      | SIGNATURE        | is no functional interface that fits
          notFunctional | SIGNATURE        | is no functional interface that fits
          many          | SIGNATURE        | Original original) with interface Original { void call(Mage self, int arg1,
          noResult      | SIGNATURE        | write static int noResult(int result, Mage self, String arg1)
          prefix        | SIGNATURE        | write static void prefix(Mage self, String arg1)
          twoFit        | AMBIGUOUS        | say(String) and example.FaultsTest$Mage.say(StringBuilder)
          constructor   | UNPATCHABLE      | use @Before or @After
          initialiser   | UNPATCHABLE      | a static initialiser runs only once
          noCall        | MISSING_MEMBER   | makes no call to size; the names to choose from are: length
          twoCallers    | AMBIGUOUS        | choose with parameters
          noSecond      | MISSING_MEMBER   | count from 1 to 1
          """)
  void eachMistakeIsOneFaultAtItsLine(String patch, PatchFault.Kind kind, String text) {
    assertThat(CHECKED.patches()).isEmpty();
    assertThat(CHECKED.faults())
        .filteredOn(fault -> fault.place().method().name().equals(patch))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.kind()).isEqualTo(kind);
              assertThat(fault.toString().replace("FaultsTest.Mage", "Mage"))
                  .contains(text)
                  .containsPattern("^mod M, example/FaultsTest.java:\\d+: ");
            });
  }
}
