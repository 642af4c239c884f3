package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class NewCommandTest extends InFolder {
  @Test
  void aNewModHasNoFaultsAndAPassingScenario() {
    assertThat(run("new", "$mods/Salt & Pepper")).isZero();
    assertThat(run("validate", "$mods", "--warnings-as-errors")).isZero();
    assertThat(run("simulate", "$mods")).isZero();
    assertThat(out).startsWith("SaltPepper.TheTonicHeals").endsWith("1 of 1 scenario passed\n");
  }

  @Test
  void itsJavaPatchCompilesAndFitsItsTarget() throws IOException {
    assertThat(run("new", "$A", "--id", "ann.Alchemy", "--java")).isZero();
    String classes = dir.resolve("classes").toString();
    String source = dir.resolve("A/Source/annalchemymod/HardThrows.java").toString();
    tool("javac", "-cp", System.getProperty("java.class.path"), "-d", classes, source);
    tool(
        "jar",
        "cf",
        Files.createDirectory(dir.resolve("A/Jars")).resolve("a.jar").toString(),
        "-C",
        classes,
        ".");

    assertThat(run("patches", "$A", "--format", "json")).isZero();
    assertThat(json("methods/0/method")).contains("PotionAspect.getEffectArgs");
    assertThat(json("methods/0/chain/0/mod")).isEqualTo("ann.Alchemy");
    assertThat(json("diagnostics")).isEqualTo("[]");
  }

  @Test
  void nothingIsOverwrittenAndABadIdIsRefused() {
    write("A/notes.txt", "mine");
    assertThat(run("new", "$A")).isEqualTo(2);
    assertThat(run("new", "$B", "--id", "a\"b")).isEqualTo(2);
    assertThat(dir.resolve("A/About")).doesNotExist();
    assertThat(dir.resolve("B")).doesNotExist();
  }

  private static void tool(String name, String... args) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }
}
