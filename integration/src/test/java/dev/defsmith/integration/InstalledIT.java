package dev.defsmith.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds and runs a game outside the checkout, on what {@code mvn install} has installed. */
class InstalledIT {
  private static final Path REPOSITORY = Path.of(System.getProperty("repository"));
  private static final String VERSION = System.getProperty("version");
  private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  @TempDir static Path elsewhere;

  @BeforeAll
  static void buildTheGameAndItsMod() throws Exception {
    Path original = Checkout.ROOT.resolve("integration/src/it/bakery");
    for (Path file : Checkout.files(Checkout.name(original), "")) {
      Path copy = game().resolve(original.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    Files.copy(Checkout.ROOT.resolve("tools/target/defsmith.jar"), elsewhere.resolve("copy.jar"));
    String mvn = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    Path maven = Path.of(System.getProperty("maven.home"), "bin", mvn);
    run(0, maven, "--batch-mode", "--quiet", "-Dmaven.repo.local=" + REPOSITORY, "package");

    Path mod = game().resolve("mods/Sweets");
    Path classes = elsewhere.resolve("classes");
    Path source = mod.resolve("Source/sweets/SugarTax.java");
    Tools.run("javac", "-cp", game().resolve("target/bakery.jar"), "-d", classes, source);
    Tools.run("jar", "cf", mod.resolve("sweets.jar"), "-C", classes, ".");
  }

  @ParameterizedTest
  @ValueSource(strings = {"schemas", "patches", "core", "defs", "tools"})
  void aLibraryHasAModuleNameSourcesAndJavadoc(String module) throws IOException {
    String folder = "dev/defsmith/" + module;

    assertThat(ModuleFinder.of(installed(module, "")).find("dev.defsmith." + module)).isPresent();
    assertThat(entries(installed(module, "-sources"))).contains(folder + "/package-info.java");
    assertThat(entries(installed(module, "-javadoc"))).contains(folder + "/package-summary.html");
  }

  @Test
  void coreBringsNeitherTheRulesLibraryNorTheTools() throws IOException {
    assertThat(entries(game().resolve("target/bakery.jar")))
        .contains("dev/defsmith/core/Defsmith.class")
        .noneMatch(name -> name.matches("(dev/defsmith/(defs|tools)|org/junit)/.*"));
  }

  @Test
  void theGameLoadsAModWithItsXmlPatchAndItsMethodPatch() throws Exception {
    assertThat(run(0, JAVA, "-jar", "target/bakery.jar").lines())
        .containsExactly("Bakery.Bread costs 4", "Sweets.Pudding costs 16");
  }

  @ParameterizedTest
  @ValueSource(strings = {"target/bakery.jar", "target/original-bakery.jar"})
  void validateChecksTheGamesModsAgainstItsJarWithOrWithoutItsLibraries(String jar)
      throws Exception {
    Path faulty = elsewhere.resolve("Faulty.xml");
    Files.writeString(faulty, "<RecipeDef Id='Cake'><Price>1</Price><Part/></RecipeDef>");

    assertThat(run(0, JAVA, "-jar", "../copy.jar", "validate", "mods", "--game", jar))
        .contains("2 mods", "2 defs", "no errors");
    assertThat(run(1, JAVA, "-jar", "../copy.jar", "validate", faulty, "--game", jar))
        .contains("error[unknown-field]", "did you mean <Parts>?");
  }

  private static Path game() {
    return elsewhere.resolve("my game");
  }

  private static Path installed(String module, String classifier) {
    String name = "defsmith-" + module;
    return REPOSITORY.resolve(
        Path.of("dev/defsmith", name, VERSION, name + "-" + VERSION + classifier + ".jar"));
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  /** Runs a program in the game's folder, and gives all that it printed. */
  private static String run(int exitCode, Object... command) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.directory(game().toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    return output;
  }
}
