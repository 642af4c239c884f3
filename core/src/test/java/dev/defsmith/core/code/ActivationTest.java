package dev.defsmith.core.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.TestMod;
import java.lang.ref.WeakReference;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ActivationTest extends CodeFixture {
  private static final String MOD =
      """
      class Main {
        @Wrap(type = Shop.class, method = "sign")
        private static String sign(Original0<String> original) {
          return "%1$s " + original.call();
        }
        @OnStart static void start(List<Object> log) {
          log.add("start %1$s: " + Shop.sign());
          if ("%1$s".equals("bad"))
            throw new IllegalStateException("no");
        }
        @OnStop static void stop(List<Object> log) { log.add("stop %1$s: " + Shop.sign()); }
      }
      """;

  private static final TestJar ALL =
      TestJar.compile(
          in("a", MOD.formatted("a")),
          in("b", MOD.formatted("b")),
          in("c", MOD.formatted("c")),
          in("bad", MOD.formatted("bad")),
          in("lib", "public class Bell { public static String ring() { return \"ding\"; } }"),
          in("ware", "class Hat implements Shop.Ware {}"),
          in(
              "user",
              """
              class Main {
                @After(type = lib.Bell.class, method = "ring")
                static String loud(String result) { return result + "!"; }
                @OnStart static void start(List<Object> log) { log.add(lib.Bell.ring()); }
              }
              """),
          in(
              "typo",
              """
              class Main {
                @Before(type = Shop.class, method = "sing")
                static void method() {}
                @Before(typeName = "old.Shopp", method = "sign")
                static void type() {}
                @Before(type = lib.Bell.class, method = "ring")
                static void hidden() {}
                @OnStart void start() {}
              }
              """));

  private static TestMod mod(String id, String packageName) {
    return mod(id, ALL.only(packageName + "/"));
  }

  @Test
  void openingListsTheChainsAndRunsNothing() {
    open(mod("B", "b"), mod("A", "a"));
    assertThat(Shop.sign()).isEqualTo("shop");
    PatchedMethod sign = code.methodPatches().get(0);
    assertThat(sign.target()).isEqualTo("dev.defsmith.core.code.Shop.sign()");
    assertThat(sign.chain())
        .map(link -> link.mod() + " " + link.kind() + " " + link.patch() + " " + link.origin())
        .containsExactly(
            "B @Wrap b.Main.sign B/code.jar/b/Main.java:4",
            "A @Wrap a.Main.sign A/code.jar/a/Main.java:4");
  }

  @Test
  void modsStartInOrderAndStopInReverseWithAllPatchesInForce() {
    start(mod("A", "a"), mod("B", "b"));
    code.close();
    code.close();
    assertThat(log)
        .containsExactly(
            "start a: a b shop", "start b: a b shop", "stop b: a b shop", "stop a: a b shop");
    assertThat(Shop.sign()).isEqualTo("shop");
  }

  @Test
  void startCodeThatThrowsNamesItsModAndUndoesTheRest() {
    Optional<Diagnostic> error =
        open(mod("A", "a"), mod("Bad", "bad"), mod("B", "b")).activate(log, failure -> {});
    assertThat(error.orElseThrow())
        .hasToString(
            "Bad/code.jar/bad/Main.java:9: error[start-failed]: mod Bad failed to start:"
                + " bad.Main.start threw java.lang.IllegalStateException: no");
    assertThat(log)
        .containsExactly(
            "start a: a bad b shop", "start bad: a bad b shop", "stop a: a bad b shop");
    assertThat(Shop.sign()).isEqualTo("shop");
  }

  @Test
  void faultsPointToTheirLinesWithSuggestions() {
    open(
        TestMod.mod("Core")
            .builtIn()
            .file(Kind.CLASS, "dev/defsmith/core/code/Shop.class", new byte[0]),
        mod("Lib", "lib"),
        mod("T", "typo"));
    assertThat(faults())
        .map(fault -> fault.replaceAll("T/code.jar/typo/|dev.defsmith.core.code.", ""))
        .containsExactly(
            "Main.java:3: error[patch-missing-member]: Shop has no method sing | did you mean sign?",
            "Main.java:5: error[patch-missing-class]: there is no class old.Shopp | did you mean Shop?",
            "Main.java:7: error[patch-missing-class]: there is no class lib.Bell | it is in the mod Lib:"
                + " add that to <modDependencies>, or mark this class @RequiresMod(\"Lib\")",
            "Main.java:8: error[hook-signature]: start cannot be start or stop code | write static"
                + " void start() or static void start(List content)");
  }

  @Test
  void aModReachesTheGamesPrivateMembers() {
    String source =
        """
        class Main {
          @Accessor(type = Shop.class) private interface Inside { @Accessor.Field String SIGN(); }
          @OnStart static void start(List<Object> log) { log.add(Accessors.of(Inside.class).SIGN()); }
        }
        """;
    start(mod("A", TestJar.compile(in("nosy", source))));
    assertThat(log).containsExactly("shop");
  }

  @Test
  void aPatchOfABundledCopyIsPointedOut() {
    open(
        mod("Lib", "lib"),
        mod("U", "user").dependsOn("Lib").file(Kind.LIB, "copy.jar", ALL.only("lib/").bytes()));
    assertThat(faults()).singleElement().asString().contains("warning[patch-of-copy]", "lib.Bell");
  }

  @Test
  void modsLoadedTwiceApplyEachPatchOnceAlsoToEachOthersClasses() {
    TestMod[] list = {mod("A", "a"), mod("Lib", "lib"), mod("U", "user").dependsOn("Lib")};
    start(list);
    try (ModCode first = code) {
      start(list);
      assertThat(code).isNotSameAs(first);
    }
    assertThat(Shop.sign()).isEqualTo("a shop");
    assertThat(log)
        .containsExactly("start a: a shop", "ding!", "start a: a shop", "ding!", "stop a: a shop");
  }

  @Test
  void closingLetsTheLoadersOfPatchesAndOfPatchedModsBeCollected() throws InterruptedException {
    start(mod("A", "a"), mod("Lib", "lib"), mod("U", "user").dependsOn("Lib"));
    var patching = new WeakReference<>(classes("A").get(0).load().getClassLoader());
    var patched = new WeakReference<>(classes("Lib").get(0).load().getClassLoader());
    code.close();
    code = null;
    assertThat(isCollected(patching)).isTrue();
    assertThat(isCollected(patched)).isTrue();
  }

  private Optional<Diagnostic> swapTo(TestMod... list) {
    ModCode next = code.reopen(TestMod.list(list), out);
    assertThat(faults()).isEmpty();
    Optional<Diagnostic> error = code.swap(next);
    code = error.isEmpty() ? next : code;
    return error;
  }

  @Test
  void aChangedPatchJarIsSwappedAloneAndItsLoaderCollected() throws InterruptedException {
    String spy =
        "class Spy { @OnStart static void start(List<Object> log) { log.add(new java.lang.ref.WeakReference<>(Spy.class.getClassLoader())); } }";
    TestJar old =
        ALL.only("a/").with("z/Spy.class", TestJar.compile(in("z", spy)).entry("z/Spy.class"));
    start(mod("A", old), mod("B", "b").dependsOn("A"));
    assertThat(classes("A").get(0).load()).isNotNull();
    WeakReference<?> loader = (WeakReference<?>) log.get(1);
    log.clear();
    assertThat(swapTo(mod("A", "c"), mod("B", "b").dependsOn("A"))).isEmpty();
    assertThat(log).containsExactly("stop a: a b shop", "start c: c b shop");
    assertThat(isCollected(loader)).isTrue();
  }

  @Test
  void codeThatIsNotRunningNeverNeedsARestart() {
    code = open(mod("W", "ware")).reopen(TestMod.list(mod("W", "a")), out);
    assertThat(faults()).isEmpty();
    assertThat(code.methodPatches()).hasSize(1);
  }

  @Test
  void modsCanBeAddedAndRemoved() {
    start();
    assertThat(swapTo(mod("A", "a"), mod("B", "b"))).isEmpty();
    assertThat(swapTo(mod("C", "c"), mod("B", "b"))).isEmpty();
    assertThat(Shop.sign()).isEqualTo("c b shop");
  }

  @Test
  void aSwapThatFailsToStartBringsTheOldCodeBack() {
    start(mod("A", "a"));
    assertThat(swapTo(mod("A", "bad"))).isPresent();
    assertThat(log).endsWith("stop a: a shop", "start bad: bad shop", "start a: a shop");
  }

  @Test
  void aChangedJarThatDeclaresTypesOrIsLinkedToNeedsARestart() {
    start(mod("W", "ware"), mod("Lib", "lib"), mod("U", "user").dependsOn("Lib"));
    TestJar lib = ALL.only("lib/").with("new.txt", "");
    var unused =
        code.reopen(
            TestMod.list(mod("W", "a"), mod("Lib", lib), mod("U", "user").dependsOn("Lib")), out);
    assertThat(faults())
        .containsExactly(
            "Lib/code.jar: error[needs-restart]: the code of Lib has changed, and U uses its"
                + " lib.Bell | restart the game",
            "W/code.jar: error[needs-restart]: the code of W has changed, and it declares types"
                + " | restart the game");
  }
}
