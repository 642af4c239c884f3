package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrustTest extends InEditor {
  private static final String FILE = "A/Defs/Spells.xml";
  private static final String SPELL =
      "<Defs><SpellDef Id='Fire'><Mana>1</Mana></SpellDef><SpellDef Id='Ice'>%s</SpellDef></Defs>";

  @TempDir Path build;

  /** Builds a JAR with a def type that leaves a file behind when its code runs. */
  private void buildJar(String field) throws IOException {
    Path source =
        Files.writeString(
            build.resolve("SpellDef.java"),
            """
        package spells;
        import dev.defsmith.schemas.*;
        public record SpellDef(DefHeader header, int %s) implements Def {
          static { new java.io.File(java.net.URI.create("%s")).mkdir(); System.out.println("noise"); }
        }"""
                .formatted(field, build.resolve("ran").toUri()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", build.toString(), source.toString()))
        .isZero();
    Path jar = Files.createDirectories(dir.resolve("A/Jars")).resolve("spells.jar");
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", build.toString(), "spells");
  }

  @Test
  void noCodeRunsByDefaultAndTheServerSaysHowToAllowIt() throws IOException {
    buildJar("mana");
    type(FILE, SPELL.formatted("<Mana>x</Mana><Ma^/>"));
    assertThat(messages())
        .singleElement()
        .asString()
        .contains("The JARs of A are not run", "--trust " + dir.toRealPath());
    assertThat(codes(FILE)).isEmpty();
    type(FILE, SPELL.formatted("^"));
    assertThat(labels()).containsExactly("Mana");
    assertThat(build.resolve("ran")).doesNotExist();
  }

  @Test
  void noSettingAllowsCodeAsAWorkspaceCanSupplyThose() throws IOException {
    buildJar("mana");
    settings = Map.of("trust", List.of(dir.toString()), "game", "A/Jars/spells.jar");
    type(FILE, SPELL.formatted(""));
    assertThat(messages().toString())
        .contains("Only --trust", "The game's JAR is not opened", "are not run");
    assertThat(build.resolve("ran")).doesNotExist();
  }

  @Test
  void trustInOneFolderDoesNotReachAnotherThatTheSettingsAdd() throws IOException {
    buildJar("mana");
    write(FILE, SPELL.formatted(""));
    about("Own");
    trusted = List.of(dir.resolve("Own"));
    settings = Map.of("mods", "../Own/../A");
    start("Own");
    assertThat(messages())
        .singleElement()
        .asString()
        .endsWith("--trust " + dir.toRealPath().resolve("A"));
    assertThat(build.resolve("ran")).doesNotExist();
  }

  @Test
  void theCommandServesOnStandardStreamsThatAModCannotDisturb() throws IOException {
    buildJar("mana");
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        List.of(
            launcher,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            "dev.defsmith.tools.Main",
            "lsp",
            "--stdio",
            "--trust",
            dir.toString());
    server =
        new Connection(
            new ProcessBuilder(command).redirectError(build.resolve("log").toFile()).start());
    initialize("A");
    type(FILE, SPELL.formatted("<Mana>x</Mana>"));
    assertThat(codes(FILE)).containsExactly("bad-value");
    assertThat(build.resolve("log")).hasContent("noise");
  }

  @Test
  void aTrustedCustomDefTypeWorksAndFollowsItsJar() throws IOException {
    buildJar("mana");
    trusted = List.of(dir);
    type(FILE, SPELL.formatted("<Mana>x</Mana>"));
    assertThat(codes(FILE)).containsExactly("bad-value");
    assertThat(messages()).isEmpty();
    assertThat(build.resolve("ran")).exists();

    buildJar("costInMana");
    type(FILE, SPELL.formatted("<^"));
    assertThat(labels()).contains("CostInMana").doesNotContain("Mana");
  }
}
