package dev.defsmith.core.code;

import static dev.defsmith.core.code.CodeFixture.in;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.LoadException;
import dev.defsmith.core.Loader;
import dev.defsmith.patches.weave.PatchFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JARs dropped into a folder, through the loader API. */
class LoadTest {
  private static final TestJar ALL =
      TestJar.compile(
          in(
              "counter",
              """
              class Main {
                static int mods;
                @OnStart static void start(dev.defsmith.core.Content content) {
                  mods = content.mods().position("Counter") + 1;
                }
                @After(type = Shop.class, method = "sign")
                static String sign(String result) { return mods > 0 ? "open " + result : result; }
              }
              """),
          in(
              "broken",
              "class Main { static int zero = 1 / \"\".length(); @OnStart static void start() {} }"),
          in(
              "rude",
              """
              class Main {
                @Before(type = Shop.class, method = "sign")
                static void sign() { throw new IllegalStateException("closed"); }
              }
              """));

  @TempDir Path folder;

  private Loader loader() {
    return Defsmith.loader().mods(folder);
  }

  @Test
  void aJarInsideAZipIsActiveUntilTheContentIsClosedEvenIfItsFileIsDeleted() throws IOException {
    Path zip =
        ALL.only()
            .with("Jars/code.jar", ALL.only("counter/").bytes())
            .writeTo(folder.resolve("Counter.zip"));
    assertThat(loader().prepare().methodPatches()).hasSize(1);
    assertThat(Shop.sign()).isEqualTo("shop");
    try (Content content = loader().load()) {
      Files.delete(zip);
      assertThat(content.diagnostics()).isEmpty();
      assertThat(Shop.sign()).isEqualTo("open shop");
    }
    assertThat(Shop.sign()).isEqualTo("shop");
  }

  @Test
  void aModThatFailsToStartFailsTheLoadOrIsDropped() throws IOException {
    ALL.only("counter/").writeTo(folder.resolve("Counter.jar"));
    ALL.only("broken/").writeTo(folder.resolve("Zero.jar"));
    assertThatThrownBy(() -> loader().load())
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll("mod Zero failed to start", "ArithmeticException");
    assertThat(Shop.sign()).isEqualTo("shop");
    try (Content content = loader().dropFaultyMods().load()) {
      assertThat(content.prepared().dropped()).containsOnlyKeys("Zero");
      assertThat(Shop.sign()).isEqualTo("open shop");
    }
  }

  @Test
  void theListenerHearsWhichModThrewAndTheTraceNamesItToo() throws IOException {
    ALL.only("rude/").writeTo(folder.resolve("Rude.jar"));
    List<PatchFailure> heard = new ArrayList<>();
    try (Content content = loader().onPatchFailure(heard::add).load()) {
      assertThat(content.mods().isActive("Rude")).isTrue();
      assertThatThrownBy(Shop::sign)
          .hasStackTraceContaining("at Rude//rude.Main.sign(Main.java:3)");
    }
    assertThat(heard).extracting(PatchFailure::mod).containsExactly("Rude");
  }

  @Test
  void refusedCodePatchesNothing() throws IOException {
    ALL.only("rude/").writeTo(folder.resolve("Rude.jar"));
    try (Content content = loader().refuseCode().load()) {
      assertThat(content.prepared().methodPatches()).isEmpty();
      assertThat(Shop.sign()).isEqualTo("shop");
    }
  }
}
