package dev.defsmith.core.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.TestMod;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClassesTest extends CodeFixture {
  private static final TestJar ALL =
      TestJar.compile(
          in("base", "public abstract class Tool implements Shop.Ware {}"),
          in(
              "mid",
              """
              @Accessor(type = Shop.class) interface Marked {}
              class Axe extends base.Tool {
                static final String KEY = String.valueOf(1 / "".length());
                record Head() {}
                Object anonymous = new Object() {};
              }
              """),
          in(
              "top",
              """
              class Main {
                @OnStart static void start(List<Object> log) { log.add("main"); }
                @RequiresMod("Base") static class Bridge extends base.Tool {
                  static class Inner {
                    @OnStart static void start(List<Object> log) { log.add(new Bridge() instanceof base.Tool); }
                  }
                }
              }
              """));

  private static final TestJar BASE = ALL.only("base/");
  private static final TestJar MID = ALL.only("mid/");

  private static byte[] forJava80(byte[] classFile) {
    classFile[7] = 44 + 80;
    return classFile;
  }

  private ModClass axe() {
    return classes("Mid").get(1);
  }

  @Test
  void namedClassesAreDescribedAndLoadedWithoutRunningThem() {
    open(mod("Base", BASE), mod("Mid", MID).dependsOn("Base"));
    assertThat(classes("Mid"))
        .extracting(ModClass::simpleName)
        .containsExactly("Head", "Axe", "Marked");
    assertThat(axe().isSubtypeOf(Shop.Ware.class)).isTrue();
    assertThat(axe().isSubtypeOf(Runnable.class)).isFalse();
    assertThat(classes("Mid")).extracting(ModClass::isConcrete).containsExactly(true, true, false);
    assertThat(classes("Mid").get(2).hasAnnotation(dev.defsmith.patches.Accessor.class)).isTrue();
    assertThat(axe().load().getClassLoader().getName()).isEqualTo("Mid");
    assertThat(axe().load().getSuperclass()).isSameAs(classes("Base").get(0).load());
    assertThat(faults()).isEmpty();
  }

  @Test
  void aModSeesTheDependenciesOfItsDependenciesEvenIfTheyLoadLater() {
    open(mod("Mid", MID).dependsOn("Xml"), TestMod.mod("Xml").dependsOn("Base"), mod("Base", BASE));
    assertThat(axe().load()).isNotNull();
  }

  @Test
  void aModThatIsNoDependencyCannotBeSeen() {
    open(mod("Base", BASE), mod("Mid", MID));
    assertThat(axe().load()).isNull();
    assertThat(faults())
        .singleElement()
        .asString()
        .startsWith("Mid/code.jar/mid/Marked.java: error[unloadable-class]")
        .contains("mid.Axe needs the class base.Tool", "<modDependencies>");
  }

  @Test
  void aClassThatNeedsAnAbsentModIsLeftOutWithThoseInsideIt() {
    start(mod("Top", ALL.only("top/")));
    assertThat(classes("Top")).extracting(ModClass::name).containsExactly("top.Main");
    assertThat(log).containsExactly("main");
  }

  @Test
  void aClassThatNeedsAnActiveModSeesIt() {
    start(mod("BASE", BASE), mod("Top", ALL.only("top/")));
    assertThat(log).containsExactly(true, "main");
  }

  @Test
  void eachModHasItsOwnLibrariesAheadOfTheGames() {
    String user =
        in(
            "user",
            """
            class Main {
              @OnStart static void start(List<Object> log) throws Exception {
                log.add(com.google.common.base.Ascii.version());
                log.add(new String(Main.class.getResourceAsStream("/note.txt").readAllBytes()));
                log.add(Shop.class);
              }
            }
            """);
    String guava =
        "package com.google.common.base; public class Ascii { public static int version() { return %d; } }";
    TestJar one = TestJar.compile(user, guava.formatted(1));
    TestJar two = TestJar.compile(guava.formatted(2));
    String ascii = "com/google/common/base/Ascii.class";
    TestJar multiRelease =
        one.only("com/")
            .with("META-INF/MANIFEST.MF", "Multi-Release: true\n")
            .with("META-INF/versions/11/" + ascii, two.entry(ascii))
            .with("META-INF/versions/99/" + ascii, "too new to matter")
            .with("dev/defsmith/core/code/Shop.class", "never read")
            .with("com/Optional.class", forJava80(two.entry(ascii)))
            .with("note.txt", "b");
    start(
        mod("A", one.only("user/"))
            .file(Kind.LIB, "g.jar", one.only("com/").with("note.txt", "a").bytes()),
        mod("B", one.only("user/")).dependsOn("A").file(Kind.LIB, "g.jar", multiRelease.bytes()));
    assertThat(log).containsExactly(1, "a", Shop.class, 2, "b", Shop.class);
    assertThat(classes("A")).extracting(ModClass::name).containsExactly("user.Main");
  }

  @Test
  void aDependencysLibrariesArePrivate() {
    open(
        TestMod.mod("Base").file(Kind.LIB, "l.jar", BASE.bytes()),
        mod("Mid", MID).dependsOn("Base"));
    assertThat(axe().load()).isNull();
  }

  @Test
  void aJarForANewerJavaIsOneErrorAlsoForItsDependants() {
    TestJar future = BASE.edit("base/Tool.class", ClassesTest::forJava80);
    open(mod("Base", future), mod("Mid", MID).dependsOn("Base"));
    assertThat(mods.mods()).allMatch(code::isIncomplete);
    assertThat(classes("Mid")).isEmpty();
    assertThat(faults())
        .singleElement()
        .asString()
        .contains("Base/code.jar: error[jar-too-new]", "compiled for Java 80", "--release");
  }

  @Property(tries = 60, seed = "4")
  void aJarThatIsCutOffAnywhereIsOneError(@ForAll long seed) {
    ClassesTest test = new ClassesTest();
    byte[] whole = MID.bytes();
    byte[] cut = Arrays.copyOf(whole, new Random(seed).nextInt(whole.length));
    test.open(TestMod.mod("A").file(Kind.JAR, "a.jar", cut));
    assertThat(test.faults()).singleElement().asString().startsWith("A/a.jar: error[damaged-jar]");
  }

  @Property(tries = 300, seed = "4")
  void aDamagedClassGivesOnlyDiagnostics(@ForAll long seed) {
    Random random = new Random(seed);
    ClassesTest test = new ClassesTest();
    TestJar damaged =
        ALL.edit(
            "top/Main.class",
            bytes -> {
              bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
              return bytes;
            });
    test.open(mod("A", damaged));
    boolean loads = test.classes("A").stream().allMatch(type -> type.load() != null);
    assertThat((loads && !test.classes("A").isEmpty()) || !test.faults().isEmpty()).isTrue();
  }

  @Test
  void aJarPackedFromTheWrongFolderSaysSo() {
    open(mod("A", BASE.only().with("out/base/Tool.class", BASE.entry("base/Tool.class"))));
    assertThat(faults()).singleElement().asString().contains("should lie at base/Tool.class", "-C");
  }

  @Test
  void aJarOfSourcesOrOfDefsmithItselfGetsOneDiagnostic() {
    open(
        mod("A", BASE.only().with("base/Tool.java", "class Tool {}")),
        mod("B", BASE.with("dev/defsmith/core/Defsmith.class", BASE.entry("base/Tool.class"))));
    assertThat(faults())
        .satisfiesExactly(
            sources -> assertThat(sources).contains("warning", "sources, but no classes"),
            own -> assertThat(own).contains("error", "Defsmith's own classes"));
  }

  @Test
  void aModsIdInAnAnnotationIsCheckedForSlips() {
    TestJar jar =
        TestJar.compile(
            in("a", "@RequiresMod(\"Herbs\") class Bridge {}"),
            in(
                "a",
                """
                class Own {
                  static void target() {}
                  @Before(type = Own.class, method = "target", before = "bo.Hrebs") static void first() {}
                }"""));
    open(TestMod.mod("bo.Herbs"), mod("A", jar));
    assertThat(faults())
        .hasSize(2)
        .allSatisfy(
            fault -> assertThat(fault).contains("mistyped-mod-id", "did you mean bo.Herbs?"));
  }

  @Test
  void litterInAJarIsIgnored() {
    open(mod("A", BASE.with("__MACOSX/base/._Tool.class", "x").with("module-info.class", "x")));
    assertThat(classes("A")).hasSize(1);
    assertThat(faults()).isEmpty();
  }

  @Test
  void anOldBuildBesideTheNewIsAnError() {
    open(mod("A", MID).file(Kind.JAR, "old.jar", MID.bytes()));
    assertThat(faults()).singleElement().asString().startsWith("A/old.jar: error[duplicate-class]");
  }

  @Test
  void refusedCodeIsNeverOpened() {
    mods = TestMod.list(TestMod.mod("A").file(Kind.JAR, "a.jar", new byte[3]), TestMod.mod("B"));
    code = ModCode.open(mods, new CodeOptions(true, List.class), out);
    assertThat(mods.mods()).extracting(code::isIncomplete).containsExactly(true, false);
    assertThat(faults()).singleElement().asString().startsWith("A/a.jar: note[code-refused]");
  }

  @Test
  void aBuiltInModsClassesAreListedByNameAlone() {
    open(
        TestMod.mod("Core")
            .builtIn()
            .file(Kind.CLASS, "dev/defsmith/core/code/Shop.class", new byte[0])
            .file(Kind.CLASS, "dev/defsmith/core/code/Shop$1.class", new byte[0]));
    assertThat(classes("Core")).map(type -> (Object) type.load()).containsExactly(Shop.class);
  }
}
